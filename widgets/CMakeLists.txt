sentei_library(sentei_model FOLDERS model LINKS Qt6::Core)

sentei_library(sentei_widgets MOC
    FOLDERS controls figure frame plot table theme tree typeset
    LINKS sentei_model Qt6::Widgets
    PRIVATE_LINKS Qt6::Charts Qt6::Svg)

file(GLOB formulas CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/formulas/*.svg")
qt_add_resources(sentei_model formulas PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${formulas})
