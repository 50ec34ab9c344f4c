option(SENTEI_FUZZ "Link the fuzzers with libFuzzer, which needs Clang and a sanitizer" OFF)

# Without the option a fuzzer is only compiled, so that it cannot fall behind its reader.
function(sentei_fuzzer name)
    if(SENTEI_FUZZ)
        add_executable(fuzz_${name} ${name}_fuzzer.cpp)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
        set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    else()
        add_library(fuzz_${name} OBJECT ${name}_fuzzer.cpp)
    endif()
    target_link_libraries(fuzz_${name} PRIVATE ${ARGN})
endfunction()

if(SENTEI_FUZZ)
    # Coverage steers the fuzzers. It slows the code that records it, so only the readers do.
    foreach(reader sentei_reading sentei_model sentei_scenes sentei_drills)
        target_compile_options(${reader} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
endif()

sentei_fuzzer(read_table sentei_reading)
sentei_fuzzer(typed_answer sentei_drills)
sentei_fuzzer(expression sentei_drills)

sentei_library(sentei_json_fuzzing FOLDERS json LINKS sentei_scenes)
sentei_fuzzer(deck sentei_json_fuzzing)
sentei_fuzzer(lesson sentei_json_fuzzing)
sentei_fuzzer(homework sentei_json_fuzzing sentei_drills)
