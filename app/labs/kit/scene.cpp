#include "app/labs/kit/scene.h"

#include <stdexcept>

namespace sentei::labs {

const Value& Scene::at(const QString& id) const {
    const auto found = values.find(id);
    if (found == values.end()) {
        throw std::logic_error("the scene has no value named " + id.toStdString());
    }
    return found->second;
}

Scene Scene::only(const QStringList& ids) const {
    Scene part{.lab = lab, .table = table};
    for (const QString& id : ids) {
        if (const auto found = values.find(id); found != values.end()) {
            part.values.insert(*found);
        }
    }
    return part;
}

} // namespace sentei::labs
