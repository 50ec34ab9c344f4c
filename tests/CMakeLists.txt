option(SENTEI_THREAD_CHECK "Show ThreadSanitizer the handovers inside Qt 6.4 and oneTBB" OFF)
if(SENTEI_THREAD_CHECK)
    add_subdirectory(threads)
    link_libraries(sentei_handovers)
endif()

sentei_library(sentei_test_main FOLDERS support LINKS Qt6::Test PRIVATE_LINKS Qt6::Widgets)
target_compile_definitions(sentei_test_main PRIVATE SENTEI_TEST_INPUTS="${CMAKE_CURRENT_SOURCE_DIR}/inputs")

add_test(NAME layers
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
if(LINUX)
    add_test(NAME no_display
        COMMAND ${CMAKE_COMMAND} -DSENTEI=$<TARGET_FILE:sentei> -P ${CMAKE_CURRENT_SOURCE_DIR}/no_display.cmake)
endif()

sentei_tests(app/export/scripts sentei_reading)
sentei_tests(core/additive sentei_core)
sentei_tests(core/compare sentei_core TBB::tbb)
sentei_tests(core/data sentei_core)
sentei_tests(core/threads sentei_core TBB::tbb)
sentei_tests(core/tree sentei_core)
sentei_tests(core/linear sentei_core)
sentei_tests(core/study sentei_core)
sentei_tests(app/drills sentei_drills sentei_study sentei_worksheets)
sentei_tests(app/tables/reading sentei_reading)
sentei_tests(app/cli sentei_cli)
sentei_tests(app/tables/import sentei_import)

add_subdirectory(fuzz)
add_subdirectory(random)
sentei_tests(widgets sentei_widgets)
sentei_tests(app/labs sentei_scenes sentei_widgets)
set_tests_properties(app/labs/every_lab_test PROPERTIES COST 200) # The longest starts first.
sentei_tests(app/scenes sentei_scenes)
sentei_tests(app/drills/study sentei_drill_page Qt6::Sql)
sentei_tests(app/window sentei_window)
set_tests_properties(app/window/layout_test PROPERTIES COST 150)
if(LINUX) # Elsewhere, a colon in the path would end the option.
    set_property(TEST app/window/two_screens_test APPEND PROPERTY
        ENVIRONMENT QT_QPA_PLATFORM=offscreen:configfile=${CMAKE_CURRENT_SOURCE_DIR}/inputs/two_screens.json)
endif()
sentei_tests(app/drills/worksheets sentei_worksheets)

add_executable(sentei-frames bench/frames.cpp)
target_link_libraries(sentei-frames PRIVATE sentei_window)
sentei_optimise_lightly(sentei-frames)

add_executable(seeded-fits portable/seeded_fits.cpp)
target_link_libraries(seeded-fits PRIVATE sentei_core)
