add_library(sentei_options INTERFACE)
target_include_directories(sentei_options INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(sentei_options INTERFACE QT_DISABLE_DEPRECATED_BEFORE=0x060400)
if(MSVC)
    target_compile_options(sentei_options INTERFACE /W4 /utf-8 /bigobj)
else()
    # Fused multiply-adds round differently, and a seed must give the same numbers everywhere.
    target_compile_options(sentei_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
endif()

# Before version 20, libc++ keeps std::stop_token behind a flag.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__cpp_lib_jthread version SENTEI_HAS_STOP_TOKEN)
if(NOT SENTEI_HAS_STOP_TOKEN AND CMAKE_CXX_COMPILER_ID MATCHES Clang)
    target_compile_options(sentei_options INTERFACE -fexperimental-library)
endif()

# Sets `result` to the C++ files directly inside the folders that follow.
function(sentei_sources result)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE source_patterns)
    list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE header_patterns)
    file(GLOB found CONFIGURE_DEPENDS ${source_patterns} ${header_patterns})
    set(${result} ${found} PARENT_SCOPE)
endfunction()

# A static library of whole folders. It can use only what LINKS names, which keeps the layers apart.
function(sentei_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "FOLDERS;LINKS;PRIVATE_LINKS")
    sentei_sources(sources ${arg_FOLDERS})
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC sentei_options ${arg_LINKS} PRIVATE ${arg_PRIVATE_LINKS})
    list(FILTER sources INCLUDE REGEX "\\.h$")
    target_sources(${name} PUBLIC FILE_SET HEADERS BASE_DIRS "${PROJECT_SOURCE_DIR}" FILES ${sources})
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC})
endfunction()

# For code that only builds values and widgets: it compiles in far less time, and is never the hot part.
function(sentei_optimise_lightly target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Debug>:-O0>)
    endif()
endfunction()

# One program for a folder of tests, and one ctest entry for each NAME_test.cpp in it.
function(sentei_tests folder)
    string(REPLACE "/" "_" target "test_${folder}")
    sentei_sources(sources ${folder})
    add_executable(${target} ${sources})
    target_link_libraries(${target} PRIVATE sentei_test_main ${ARGN})
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    if(NOT MSVC)
        # Test code itself is not hot, and compiles in half the time unoptimised.
        target_compile_options(${target} PRIVATE -O0)
    endif()
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM stem)
        add_test(NAME ${folder}/${stem} COMMAND ${target} ${stem})
    endforeach()
endfunction()
