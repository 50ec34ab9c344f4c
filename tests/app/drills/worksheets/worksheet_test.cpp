#include "app/drills/worksheets/page_flow.h"
#include "app/drills/worksheets/printed_worksheet.h"
#include "app/drills/worksheets/worksheet_dialog.h"
#include "app/drills/worksheets/worksheet_files.h"
#include "app/tables/reading/open_dataset.h"
#include "tests/support/test.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTimer>

namespace sentei::test {
namespace {

qsizetype pagesIn(const QByteArray& pdf) {
    return pdf.count("/Type /Page\n");
}

/// Answers the file dialogs with `paths` in turn and accepts each message, until the worksheet's dialog
/// closes.
QStringList messagesOfDialog(const std::function<void(QWidget&)>& choose, QStringList paths,
                             const app::ChosenTable& table = {}) {
    QStringList messages;
    QTimer user;
    QObject::connect(&user, &QTimer::timeout, [&] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
            messages << box->text();
            box->accept();
        } else if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
            files->findChild<QLineEdit*>("fileNameEdit")->setText(paths.takeFirst());
            static_cast<QDialog*>(files)->accept();
        } else if (paths.isEmpty()) {
            dialog->close();
        } else {
            choose(*dialog);
            QTimer::singleShot(0, dialog->findChild<QDialogButtonBox*>()->buttons().first(),
                               &QAbstractButton::click);
        }
    });
    user.start(20);
    app::askForWorksheet(nullptr, {}, table);
    return messages;
}

void chooseFormat(const QWidget& dialog, const QString& suffix) {
    auto* format = dialog.findChild<QComboBox*>();
    format->setCurrentIndex(format->findData(suffix));
}

class WorksheetTest : public QObject {
    Q_OBJECT

    const int kindCount_ = static_cast<int>(drills::allKinds().size());

private slots:
    void everyTopicComesBeforeAnyAgainAndEveryKindLikewise() {
        QSet<QString> allTopics;
        for (const drills::Kind& kind : drills::allKinds()) {
            allTopics << kind.topic;
        }
        QSet<QString> topics;
        QSet<QString> kinds;
        const app::Worksheet sheet = app::makeWorksheet({app::chosenKinds({}), kindCount_, 5});
        for (const app::WorksheetItem& item : sheet.versions.at(0).items) {
            kinds << item.question.kind;
            topics << item.question.topic;
            QCOMPARE(topics.size(), std::min(kinds.size(), allTopics.size()));
        }
        QCOMPARE(kinds.size(), kindCount_);
    }

    void versionsShareTheirKindsButNotTheirQuestions() {
        const app::Worksheet sheet = app::makeWorksheet({app::chosenKinds({"correlation"}), 3, 9, 2});
        QCOMPARE(sheet.versions.at(1).label, "Version B");
        for (const int index : {0, 1, 2}) {
            const drills::Question& first = sheet.versions[0].items.at(index).question;
            const drills::Question& second = sheet.versions[1].items.at(index).question;
            QCOMPARE(first.kind, second.kind);
            QVERIFY(first.prompt + first.solution != second.prompt + second.solution);
        }
    }

    void aLongerWorksheetKeepsTheIdsOfAShorter() {
        const app::Worksheet shorter = app::makeWorksheet({app::chosenKinds({"norms"}), 8, 3});
        const app::Worksheet longer = app::makeWorksheet({app::chosenKinds({"norms"}), 20, 3});
        QVERIFY(std::ranges::equal(shorter.versions[0].items, std::span(longer.versions[0].items).first(8),
                                   {}, &app::WorksheetItem::id, &app::WorksheetItem::id));
    }

    void aGroupIsSplitOnlyIfNoPageCanHoldIt() {
        QList<double> tops;
        const app::PrintBlock block{400, [&](QPainter& painter) { tops << painter.worldTransform().dy(); }};
        QCOMPARE(pagesIn(app::printSections({}, {{{}, {{block}, {block, block}}}})), 2);
        QCOMPARE(tops, (QList<double>{0, 0, 400}));
        tops.clear();
        QCOMPARE(pagesIn(app::printSections({}, {{{}, {{block, block, block}}}})), 2);
        QCOMPARE(tops, (QList<double>{0, 400, 0}));
    }

    void eachVersionAndFormulaSheetHasItsOwnPage() {
        const app::Worksheet sheet =
            app::makeWorksheet({app::chosenKinds({}, {"lasso-orthonormal"}), 2, 1, 3});
        QCOMPARE(pagesIn(toQuestionPaper(sheet, false)), 3);
        QCOMPARE(pagesIn(toQuestionPaper(sheet, true)), 6);
        QCOMPARE(pagesIn(toAnswerKey(sheet)), 3);
    }

    void everyKindAndFormulaPrintsAsVectorsAndLeavesTheThemeAlone() {
        QTest::failOnWarning(QRegularExpression("no formula"));
        ui::setLook(ui::Look::Dark);
        const QByteArray pdf = toQuestionPaper(app::makeWorksheet({app::chosenKinds({}), kindCount_}), true);
        QCOMPARE(ui::look(), ui::Look::Dark);
        ui::setLook(ui::Look::Light);
        QVERIFY(pagesIn(pdf) > kindCount_ / 10);
        QVERIFY(!pdf.contains("/Subtype /Image"));
    }

    void theDialogSavesWhatWasChosen() {
        const QTemporaryDir folder;
        const QStringList messages = messagesOfDialog(
            [](QWidget& dialog) {
                dialog.findChild<QCheckBox*>("all")->click();
                QVERIFY(!dialog.findChild<QDialogButtonBox*>()->buttons().first()->isEnabled());
                dialog.findChild<QCheckBox*>("priors")->click();
                dialog.findChild<QSpinBox*>("count")->setValue(4);
                dialog.findChild<QSpinBox*>("seed")->setValue(7);
                dialog.findChild<QSpinBox*>("versions")->setValue(2);
                chooseFormat(dialog, "gift");
                QVERIFY(!dialog.findChild<QCheckBox*>("formulas")->isEnabled());
            },
            {folder.filePath("quiz")});
        QVERIFY(messages.value(0).contains("quiz.gift"));
        saveWorksheet(app::makeWorksheet({app::chosenKinds({"priors"}), 4, 7, 2}),
                      folder.filePath("same.gift"), false);
        QFile saved(folder.filePath("quiz.gift"));
        QFile expected(folder.filePath("same.gift"));
        QVERIFY(saved.open(QIODevice::ReadOnly) && expected.open(QIODevice::ReadOnly));
        QCOMPARE(saved.readAll(), expected.readAll());
    }

    void theDialogAddsProblemsWhereTheFormatCarriesThem() {
        const QTemporaryDir folder;
        messagesOfDialog(
            [](QWidget& dialog) {
                dialog.findChild<QSpinBox*>("count")->setValue(0);
                dialog.findChild<QSpinBox*>("problems")->setValue(3);
                chooseFormat(dialog, "gift");
                QVERIFY(!dialog.findChild<QDialogButtonBox*>()->buttons().first()->isEnabled());
                chooseFormat(dialog, "pdf");
            },
            {folder.filePath("exam")});
        QFile saved(folder.filePath("exam.pdf"));
        QVERIFY(saved.open(QIODevice::ReadOnly));
        // With room to work, no page holds three problems.
        QVERIFY(pagesIn(saved.readAll()) >= 2);
    }

    void theDialogAsksAboutTheOpenTable() {
        const QTemporaryDir folder;
        const app::ChosenTable table{
            .dataset = app::openDataset("hills"), .target = "climb", .leftOutRows = {0, 1}};
        messagesOfDialog(
            [](QWidget& dialog) {
                dialog.findChild<QCheckBox*>("table")->click();
                chooseFormat(dialog, "xml");
                QVERIFY(!dialog.findChild<QSpinBox*>("problems")->isEnabled());
            },
            {folder.filePath("bank")}, table);
        QFile saved(folder.filePath("bank.xml"));
        QVERIFY(saved.open(QIODevice::ReadOnly));
        QVERIFY(
            QString::fromUtf8(saved.readAll()).contains("“climb” was fitted by least squares on 33 rows"));
    }

    void theDialogReportsAFailureAndStaysForAnotherTry() {
        const QTemporaryDir folder;
        const QStringList messages =
            messagesOfDialog([](QWidget& dialog) { dialog.findChild<QSpinBox*>("count")->setValue(1); },
                             {folder.filePath("quiz.doc"), folder.filePath("quiz")});
        QCOMPARE(messages.size(), 2);
        QVERIFY2(messages[0].contains("must end in"), qPrintable(messages[0]));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), (QStringList{"quiz-key.pdf", "quiz.pdf"}));
    }
};

} // namespace

SENTEI_TEST(WorksheetTest)

} // namespace sentei::test

#include "worksheet_test.moc"
