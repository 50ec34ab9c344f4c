#include "app/labs/kit/cv_rule.h"

#include <QCoreApplication>

namespace sentei::labs {
namespace {

struct CvRule {
    Q_DECLARE_TR_FUNCTIONS(CvRule)
};

} // namespace

Setting cvRuleSetting(const QString& id, const QString& label) {
    return Setting::choice(id, label,
                           {{"manual", CvRule::tr("Hand")},
                            {"cv", CvRule::tr("CV minimum")},
                            {"cv-1se", CvRule::tr("1 SE rule")}},
                           "cv")
        .help(CvRule::tr("The 1 SE rule takes the simplest model within one standard error of the least "
                         "cross-validated error."));
}

std::optional<int> chosenByRule(const Scene& scene, const QString& id, const CvCurve& cv) {
    if (scene.text(id) == u"manual" || cv.error.empty()) {
        return std::nullopt;
    }
    return scene.text(id) == u"cv" ? cv.minimum : cv.oneStandardError;
}

} // namespace sentei::labs
