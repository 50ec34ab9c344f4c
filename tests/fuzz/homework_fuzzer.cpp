#include "app/common/user_error.h"
#include "app/drills/homework/key_json.h"
#include "app/drills/homework/result_file.h"
#include "tests/fuzz/require.h"

#include <cstdint>

namespace {

using namespace sentei;
using namespace sentei::homework;

void checkKey(const Homework& set) {
    require(!set.tasks.empty());
    for (const Task& task : set.tasks) {
        for (const char* given : {"A", "5", ""}) {
            const QStringList answers(std::ssize(task.problem.parts), given);
            require(markTask(task, answers).size() == task.problem.parts.size());
        }
    }
}

void checkResult(const QByteArray& bytes) {
    // The shape of tests/inputs/homework_1.
    const Homework set{
        "0123456789abcdef",
        {{{.parts = std::vector<drills::Part>(1)}}, {{.parts = std::vector<drills::Part>(2)}}}};
    const Result result = resultIn(bytes, "result", set);
    require(!result.name.isEmpty() && result.answers.size() == 2 && result.answers[1].size() == 2);
    require(resultIn(resultBytes(set, result), "result", set).name == result.name);
}

template <typename Read>
void readOrRefuse(Read read) {
    try {
        read();
    } catch (const app::UserError& error) {
        require(!error.message().isEmpty());
    }
}

} // namespace

/// Takes the input as a homework's page, as the key within one, and as a result.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const QByteArray bytes = QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray();
    const QByteArray page = R"(<script id="key" type="text/plain">)" + bytes.toBase64() + "</script>";
    readOrRefuse([&] { checkKey(homeworkInPage(bytes, "page")); });
    readOrRefuse([&] { checkKey(homeworkInPage(page, "page")); });
    readOrRefuse([&] { checkResult(bytes); });
    return 0;
}
