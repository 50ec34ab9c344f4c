set(resources "${PROJECT_SOURCE_DIR}/resources")

find_package(muparser 2.3 REQUIRED)
sentei_library(sentei_tables FOLDERS common tables export/scripts
    LINKS sentei_core Qt6::Core PRIVATE_LINKS muparser::muparser)
set(japanese "${CMAKE_CURRENT_BINARY_DIR}/sentei_ja.qm")
add_custom_command(OUTPUT "${japanese}" DEPENDS "${resources}/translations/sentei_ja.ts"
    COMMAND Qt6::lrelease -silent "${resources}/translations/sentei_ja.ts" -qm "${japanese}")
qt_add_resources(sentei_tables translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${japanese}")

find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(ORCUS_INCLUDE_DIR orcus/zip_archive.hpp PATH_SUFFIXES liborcus-0.17 REQUIRED)
find_library(ORCUS_LIBRARY orcus-parser-0.17 REQUIRED)
sentei_library(sentei_reading FOLDERS tables/reading tables/reading/workbook
    LINKS sentei_tables PRIVATE_LINKS ${CSV_LIBRARY} ${ORCUS_LIBRARY})
target_include_directories(sentei_reading SYSTEM
    PRIVATE ${CSV_INCLUDE_DIR} ${FAST_FLOAT_INCLUDE_DIR} PUBLIC ${ORCUS_INCLUDE_DIR})
file(GLOB bundled_sets CONFIGURE_DEPENDS "${resources}/data/*.csv")
qt_add_resources(sentei_reading bundled_sets PREFIX / BASE "${resources}" FILES ${bundled_sets})

sentei_library(sentei_labs FOLDERS labs labs/* LINKS sentei_tables sentei_model)
sentei_optimise_lightly(sentei_labs)

sentei_library(sentei_scenes FOLDERS scenes scenes/lessons LINKS sentei_labs sentei_reading)
sentei_optimise_lightly(sentei_scenes)
file(GLOB course CONFIGURE_DEPENDS "${resources}/lessons/*.json" "${resources}/decks/*.sentei" "${resources}/*.json")
qt_add_resources(sentei_scenes course PREFIX / BASE "${resources}" FILES ${course})

sentei_library(sentei_drills LINKS sentei_scenes
    FOLDERS drills drills/expression drills/homework drills/kinds drills/own_table drills/problems)
sentei_optimise_lightly(sentei_drills)
include(drills/kinds.cmake)
file(GLOB pools CONFIGURE_DEPENDS "${resources}/drills/*.json" "${resources}/derivations/*.json")
qt_add_resources(sentei_drills pools PREFIX / BASE "${resources}" FILES ${pools})

sentei_library(sentei_study MOC FOLDERS drills/study LINKS sentei_drills PRIVATE_LINKS Qt6::Sql)
sentei_optimise_lightly(sentei_study)

sentei_library(sentei_drill_page MOC FOLDERS drills/page LINKS sentei_study sentei_widgets)
sentei_optimise_lightly(sentei_drill_page)

find_path(CGIF_INCLUDE_DIR cgif.h REQUIRED)
find_library(CGIF_LIBRARY cgif REQUIRED)
sentei_library(sentei_export FOLDERS export export/web
    LINKS sentei_scenes sentei_widgets PRIVATE_LINKS Qt6::Svg ${CGIF_LIBRARY})
target_include_directories(sentei_export SYSTEM PRIVATE ${CGIF_INCLUDE_DIR})
sentei_optimise_lightly(sentei_export)
file(GLOB page_sources CONFIGURE_DEPENDS "${resources}/web/*.js" "${resources}/web/*.css")
qt_add_resources(sentei_export page_sources PREFIX / BASE "${resources}" FILES ${page_sources})

sentei_library(sentei_worksheets FOLDERS drills/worksheets LINKS sentei_drills sentei_export)
sentei_optimise_lightly(sentei_worksheets)

sentei_library(sentei_window MOC FOLDERS window workspace
    LINKS sentei_drill_page sentei_export sentei_import sentei_worksheets)
sentei_optimise_lightly(sentei_window)

sentei_library(sentei_import MOC FOLDERS tables/import LINKS sentei_reading sentei_model Qt6::Widgets Qt6::Concurrent)
sentei_optimise_lightly(sentei_import)

sentei_library(sentei_cli FOLDERS cli LINKS sentei_window)
target_compile_definitions(sentei_cli PUBLIC SENTEI_VERSION="${PROJECT_VERSION}")
set(packaging "${PROJECT_SOURCE_DIR}/packaging")
qt_add_resources(sentei_cli icon PREFIX /icons BASE "${packaging}" FILES "${packaging}/sentei.svg")

add_executable(sentei MACOSX_BUNDLE main.cpp terminal.cpp)
target_link_libraries(sentei PRIVATE sentei_cli Qt6::Widgets)
set_target_properties(sentei PROPERTIES MACOSX_BUNDLE_INFO_PLIST "${packaging}/Info.plist.in")
if(WIN32)
    # A program either has a console or cannot print to one, so shortcuts start this second one.
    add_executable(sentei-window WIN32 main.cpp terminal.cpp)
    target_link_libraries(sentei-window PRIVATE sentei_cli Qt6::Widgets)
endif()
