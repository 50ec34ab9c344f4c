#include "widgets/model/tree_diagram.h"

#include "widgets/model/number_text.h"
#include "widgets/model/overloaded.h"
#include "widgets/model/printable.h"

namespace sentei::ui {

QString TreeCard::outcomeText() const {
    return std::visit(Overloaded{[](const QString& words) { return printable(words); },
                                 [this](double number) { return numberText(number, outcomeDigits); }},
                      outcome);
}

QStringList TreeCard::factTexts() const {
    QStringList texts;
    for (const CardFact& fact : facts) {
        texts << QString(fact.wording).replace(QStringLiteral("%1"), numberText(fact.value, fact.digits));
    }
    return texts;
}

} // namespace sentei::ui
