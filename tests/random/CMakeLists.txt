sentei_sources(sources .)
add_executable(sentei-random ${sources} ../app/window/painted_text.cpp)
target_link_libraries(sentei-random PRIVATE sentei_window Qt6::Test)
target_compile_definitions(sentei-random PRIVATE SENTEI_TEST_INPUTS="${PROJECT_SOURCE_DIR}/tests/inputs")
sentei_optimise_lightly(sentei-random)

add_test(NAME random COMMAND sentei-random)
set_tests_properties(random PROPERTIES FAIL_REGULAR_EXPRESSION "Not reached" COST 100)
