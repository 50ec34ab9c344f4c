# Writes `computedKinds`, `listedFormulas` and `computedProblems`, so that a file in kinds/ or problems/ is registered by
# its name alone.
file(GLOB kind_files CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/kinds/*.cpp")
foreach(kind_file IN LISTS kind_files)
    cmake_path(GET kind_file STEM name)
    string(REPLACE "_" "-" lab "${name}")
    string(APPEND kind_declarations "namespace ${name} { std::vector<Kind> kinds(); std::vector<SheetFormula> sheetFormulas(); }\n")
    string(APPEND kind_entries "{\"${lab}\", ${name}::kinds()},\n")
    string(APPEND formula_entries "{\"${lab}\", ${name}::sheetFormulas()},\n")
endforeach()
file(GLOB problem_files CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/problems/*.cpp")
foreach(problem_file IN LISTS problem_files)
    cmake_path(GET problem_file STEM name)
    string(REPLACE "_" "-" lab "${name}")
    string(APPEND kind_declarations "namespace ${name}_problems { std::vector<ProblemKind> problems(); }\n")
    string(APPEND problem_entries "{\"${lab}\", ${name}_problems::problems()},\n")
endforeach()
file(CONFIGURE OUTPUT computed_kinds.cpp @ONLY CONTENT [[
#include "app/drills/problem.h"
#include "app/drills/sheet_formulas.h"
namespace sentei::drills {
@kind_declarations@
std::map<QString, std::vector<Kind>> computedKinds() { return {@kind_entries@}; }
std::map<QString, std::vector<SheetFormula>> listedFormulas() { return {@formula_entries@}; }
std::map<QString, std::vector<ProblemKind>> computedProblems() { return {@problem_entries@}; }
}
]])
target_sources(sentei_drills PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/computed_kinds.cpp")
