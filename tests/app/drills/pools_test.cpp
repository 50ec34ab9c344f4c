#include "app/common/language.h"
#include "app/drills/dealer.h"
#include "app/drills/study/study.h"
#include "app/drills/worksheets/worksheet.h"
#include "app/scenes/value_json.h"
#include "tests/support/test.h"

#include <QDir>
#include <QSet>
#include <QTemporaryDir>

namespace sentei::drills {
namespace {

class PoolsTest : public QObject {
    Q_OBJECT

    static QString keyOf(const Question& question) { return question.choices[question.rightChoice()].text; }

    static void checkExplanations(const app::JsonNode& pool) {
        const Question question = makeQuestion(kindNamed(pool["id"].text()), 1);
        int explained = 0;
        for (const app::JsonNode& claim : pool["claims"].items(500)) {
            const auto words = [&](const char* key) { return claim[key].localText().text(); };
            QVERIFY(!words("why").isEmpty() && words("true") != words("false"));
            for (const Option& choice : question.choices) {
                if (choice.text == words("true") || choice.text == words("false")) {
                    QVERIFY(question.solution.contains(words("true")));
                    QVERIFY(question.solution.contains(words("why")));
                    ++explained;
                }
            }
        }
        QCOMPARE(explained, 4);
    }

private slots:
    void cleanup() { app::setLanguage("en"); }

    void thePoolsHold500Questions() {
        int count = 0;
        for (const Kind& kind : allKinds()) {
            count += kind.poolSize;
        }
        QVERIFY2(count >= 500, qPrintable(QString::number(count)));
    }

    void everyStatementIsExplained() {
        for (const char* code : {"en", "ja"}) {
            app::setLanguage(code);
            for (const QFileInfo& file : QDir(":/drills").entryInfoList(QDir::Files)) {
                for (const app::JsonNode& pool :
                     app::JsonNode::open(file.filePath(), 1, 1)["kinds"].items(500)) {
                    if (!pool["claims"].isAbsent()) {
                        checkExplanations(pool);
                    }
                }
            }
        }
    }

    void aPoolIsUsedUpBeforeAnyRepeat() {
        for (const Kind& kind : allKinds()) {
            Dealer dealer(kind);
            QStringList keys;
            const int size = kind.form == Form::FalseStatement ? kind.poolSize : 0;
            for (int turn = 0; turn < 2 * size; ++turn) {
                const QString key = keyOf(makeQuestion(kind, dealer.deal(0)));
                QVERIFY2(!keys.mid(turn < size ? 0 : size).contains(key) && !keys.endsWith(key),
                         qPrintable(key));
                keys << key;
            }
        }
    }

    void aWorksheetRepeatsNothing() {
        const Kind& kind = kindNamed("weakness-claims");
        app::WorksheetPlan plan;
        plan.kinds = {&kind};
        plan.count = kind.poolSize;
        const app::Worksheet sheet = app::makeWorksheet(plan);
        QSet<QString> keys;
        for (const app::WorksheetItem& item : sheet.versions[0].items) {
            keys << keyOf(item.question);
        }
        QCOMPARE(keys.size(), kind.poolSize);
    }

    void aLaterSittingRepeatsNothing() {
        const Kind& kind = kindNamed("weakness-claims");
        const QTemporaryDir folder;
        QSet<QString> keys;
        for (int sitting = 0; sitting < kind.poolSize; ++sitting) {
            study::Study desk(folder.filePath("history.sqlite"));
            desk.start(study::Run::Mode::Review, {{kind.id, 1}});
            keys << keyOf(desk.run()->question());
            QVERIFY(desk.answer("A"));
        }
        QCOMPARE(keys.size(), kind.poolSize);
    }
};

} // namespace

SENTEI_TEST(PoolsTest)

} // namespace sentei::drills

#include "pools_test.moc"
