#include "app/tables/suggested_roles.h"
#include "tests/app/tables/reading/reading.h"
#include "tests/support/test.h"

using namespace sentei::app;
using namespace sentei::test;

class SuggestedRolesTest : public QObject {
    Q_OBJECT

private slots:
    void suggestsATarget_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("target");
        const auto add = [](const char* name, const char* text, const char* target) {
            QTest::newRow(name) << QString(text) << QString(target);
        };
        add("last", "a,b\n1,5\n2,7\n4,8\n", "b");
        add("last usable", "a,b,name,unit\n1,5,p,m\n2,7,q,m\n4,8,r,m\n", "b");
        add("named", "Class,a,price\n1,5,1\n2,7,2\n4,8,5\n", "Class");
        add("an amount", "a,SalePrice (USD),c\n1,5,1\n2,7,2\n4,8,5\n", "SalePrice (USD)");
        add("a Japanese amount", "家賃（万円）,面積\n1,5\n2,7\n4,8\n", "家賃（万円）");
        add("part of a word", "caprice,b\n1,5\n2,7\n4,8\n", "b");
        add("yes or no after an id", "id,ill,age\n1,0,5\n2,1,7\n3,1,8\n", "ill");
        add("yes or no at both ends", "id,male,ill\n1,0,n\n2,1,y\n3,1,y\n", "ill");
        add("a group after an id", "id,sex,height\n1,f,5\n2,m,7\n3,m,8\n", "height");
        add("before a flag of training rows", "a,b,train\n1,5,T\n2,7,F\n4,8,T\n", "b");
        add("before a flag of test rows", "a,b,is_test\n1,5,0\n2,7,1\n4,8,0\n", "b");
        add("before the parts' names", "a,b,part\n1,5,Train\n2,7,Test\n4,8,Train\n", "b");
        add("before the parts' Japanese names", "a,b,区分\n1,5,訓練\n2,7,テスト\n4,8,訓練\n", "b");
        add("a diagnosis", "a,b,test\n1,5,0\n2,7,1\n4,8,0\n", "test");
        add("a way to travel", "a,b,by\n1,5,train\n2,7,bus\n4,8,train\n", "by");
        add("nothing usable", "a,b\np,s\nq,t\n", "b");
    }

    void suggestsATarget() {
        QFETCH(const QString, text);
        const DatasetPtr dataset = readText(text.toUtf8());
        QTEST(dataset->columnName(suggestTarget(*dataset)), "target");
    }

    void identifiersConstantsAndSparseColumnsAreNoFeatures() {
        const DatasetPtr dataset = readText("UserID,学籍番号,same,day,acid,NO,tick,rare\n1,7,3,1,1,0.1,x,"
                                            "4\n2,8,3,2,2,0.4,\n3,9,3,3,3,0.2,x\n");
        QStringList features;
        for (int column = 0; column < dataset->columnCount(); ++column) {
            if (whyNotAFeature(*dataset, column).isEmpty()) {
                features << dataset->columnName(column);
            }
        }
        QCOMPARE(features, (QStringList{"day", "acid", "NO", "tick"}));
    }
};

SENTEI_TEST(SuggestedRolesTest)
#include "suggested_roles_test.moc"
