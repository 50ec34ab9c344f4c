#include "tests/support/test.h"
#include "widgets/controls/control.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QLineEdit>

namespace sentei::ui {
namespace {

class CaseControlTest : public QObject {
    Q_OBJECT

    void open(const std::vector<CaseField>& fields) {
        control_.reset(Control::create({.id = "case", .type = Parameter::Type::Case}));
        control_->setStyleSheet(windowStyleSheet(14));
        entries_.clear();
        refusals_ = 0;
        connect(control_.get(), &Control::edited, this, [this, fields](const Value& value) {
            entries_ = std::get<QStringList>(value);
            control_->setState(value, {.fields = fields});
        });
        connect(control_.get(), &Control::refused, this, [this] { ++refusals_; });
        control_->setState(entries_, {.fields = fields});
        control_->show();
    }

    QLineEdit* field(const QString& name) const {
        const QList<QLineEdit*> all = control_->findChildren<QLineEdit*>();
        const auto found = std::ranges::find(all, name, &QWidget::accessibleName);
        return found == all.end() ? nullptr : *found;
    }

    void type(const QString& name, const QString& text) const {
        field(name)->selectAll();
        QTest::keyClick(field(name), Qt::Key_Delete);
        QTest::keyClicks(field(name), text);
        QTest::keyClick(field(name), Qt::Key_Return);
    }

    std::unique_ptr<Control> control_;
    QStringList entries_;
    int refusals_ = 0;

private slots:
    void cleanup() { control_.reset(); }

    void takesNumbersAndLevels() {
        open({{"x", "2", {}}, {"x=y", "3", {}}, {"town", "Oslo", {"Oslo", "Rome"}}});
        QCOMPARE(field("x")->placeholderText(), "2");
        type("x=y", "1,5");
        QTest::keyClick(control_->findChild<QComboBox*>(), Qt::Key_Down);
        QCOMPARE(entries_, (QStringList{"x=y=1,5", "town=Rome"}));
        QCOMPARE(field("x")->text(), "");

        type("x=y", "many");
        QCOMPARE(refusals_, 1);
        QCOMPARE(field("x=y")->text(), "1,5");
        type("x=y", "");
        QCOMPARE(entries_, QStringList{"town=Rome"});
    }

    void reachesAnyOfManyColumnsInLittleRoom() {
        std::vector<CaseField> fields;
        for (int column = 1; column <= 2000; ++column) {
            fields.push_back({"x" + QString::number(column), "0", {}});
        }
        open(fields);
        QVERIFY(control_->sizeHint().height() < 720 / 2);
        control_->findChild<QLineEdit*>("find")->setText("X1999");
        type("x1999", "7");
        QCOMPARE(entries_, QStringList{"x1999=7"});
    }
};

} // namespace

SENTEI_TEST(CaseControlTest)

} // namespace sentei::ui

#include "case_control_test.moc"
