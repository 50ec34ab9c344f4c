#include "tests/fuzz/json/json_fuzzing.h"

#include "tests/fuzz/require.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace sentei::test {
namespace {

/// Changing bytes seldom gets past the parser. This keeps the JSON well formed: one value is removed,
/// doubled, or replaced by an awkward one or by another from the same file.
class JsonMutator {
public:
    JsonMutator(QJsonObject whole, unsigned seed) : whole_(std::move(whole)), dice_(seed) {}

    QJsonObject mutated() { return mutatedWithin(whole_); }

private:
    int below(qsizetype count) { return dice_.bounded(static_cast<int>(count)); }

    QJsonValue anyPartOf(const QJsonValue& value) {
        const QJsonObject object = value.toObject();
        const QJsonArray array = value.toArray();
        if (object.size() + array.size() == 0 || below(4) == 0) {
            return value;
        }
        return anyPartOf(value.isArray() ? array[below(array.size())]
                                         : object[object.keys().at(below(object.size()))]);
    }

    QJsonValue replacementOf(const QJsonValue& value) {
        static const QJsonArray numbers{0,     1,      2,     3, -1, 0.5, 15, 100, 1e-9, 1e8, 2147483648.0,
                                        1e150, -1e308, 5e-324};
        static const QJsonArray others{QJsonValue(),
                                       true,
                                       false,
                                       "",
                                       "root",
                                       "LLR",
                                       "iris",
                                       "anscombe",
                                       "penguins",
                                       "{goal%}",
                                       "{start.weights[999999]}",
                                       QJsonArray(),
                                       QJsonObject()};
        if (value.isDouble() && below(4) != 0) {
            return numbers[below(numbers.size())];
        }
        return below(2) == 0 ? others[below(others.size())] : anyPartOf(whole_);
    }

    QJsonValue mutated(const QJsonValue& value) {
        if (!value.toObject().isEmpty() && below(20) != 0) {
            return mutatedWithin(value.toObject());
        }
        if (!value.toArray().isEmpty() && below(20) != 0) {
            return mutatedWithin(value.toArray());
        }
        return replacementOf(value);
    }

    QJsonObject mutatedWithin(QJsonObject object) {
        const QString key = object.keys().at(below(object.size()));
        below(12) == 0 ? object.remove(key)
                       : static_cast<void>(object.insert(key, mutated(object.value(key))));
        return object;
    }

    QJsonArray mutatedWithin(QJsonArray array) {
        const int index = below(array.size());
        if (const int choice = below(12); choice == 0) {
            array.removeAt(index);
        } else if (choice == 1) {
            array.append(array.at(index));
        } else {
            array.replace(index, mutated(array.at(index)));
        }
        return array;
    }

    QJsonObject whole_;
    QRandomGenerator dice_;
};

} // namespace

QString fileHolding(const QByteArray& bytes) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath("input"));
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    return file.fileName();
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
    const QJsonObject whole =
        QJsonDocument::fromJson(QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray()).object();
    if (whole.isEmpty() || seed % 4 == 0) {
        return LLVMFuzzerMutate(data, size, room);
    }
    const QByteArray bytes = QJsonDocument(JsonMutator(whole, seed).mutated()).toJson(QJsonDocument::Compact);
    return std::cmp_greater(bytes.size(), room) ? size : std::ranges::copy(bytes, data).out - data;
}

} // namespace sentei::test
