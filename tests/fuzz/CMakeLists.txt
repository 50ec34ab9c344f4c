option(SENTEI_FUZZ "Build the libFuzzer target, which needs Clang" OFF)

if(NOT SENTEI_FUZZ)
    # Compiled all the same, so that it cannot fall behind the reader.
    add_library(fuzz_read_table OBJECT read_table_fuzzer.cpp)
    target_link_libraries(fuzz_read_table PRIVATE sentei_files)
    return()
endif()

# The reader is compiled again here, so that the sanitizers touch no other target.
sentei_sources(reader "${PROJECT_SOURCE_DIR}/app/files")
set(support app/data/dataset.cpp app/data/levels.cpp app/data/selection.cpp core/data/table.cpp)
list(TRANSFORM support PREPEND "${PROJECT_SOURCE_DIR}/")
add_executable(fuzz_read_table read_table_fuzzer.cpp ${reader} ${support})
set(sanitizers -fsanitize=fuzzer,address,undefined,float-cast-overflow -fno-sanitize-recover=all)
target_compile_options(fuzz_read_table PRIVATE ${sanitizers} -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS)
target_link_options(fuzz_read_table PRIVATE ${sanitizers})
target_include_directories(fuzz_read_table SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
target_link_libraries(fuzz_read_table PRIVATE sentei_options Qt6::Core ${CSV_LIBRARY})
