#include "app/labs/kit/generated_words.h"

#include <QCoreApplication>

#include <map>

namespace sentei::labs {
namespace {

struct GeneratedWords {
    Q_DECLARE_TR_FUNCTIONS(GeneratedWords)
};

} // namespace

Sample inPresentLanguage(Sample generated) {
    const std::map<std::string, QString> words{{"class", GeneratedWords::tr("class")},
                                               {"state", GeneratedWords::tr("state")},
                                               {"healthy", GeneratedWords::tr("healthy")},
                                               {"unhealthy", GeneratedWords::tr("unhealthy")}};
    const auto translate = [&](std::string& word) {
        if (const auto found = words.find(word); found != words.end()) {
            word = found->second.toStdString();
        }
    };
    translate(generated.target.name);
    for (std::string& level : generated.target.levels) {
        translate(level);
    }
    return generated;
}

} // namespace sentei::labs
