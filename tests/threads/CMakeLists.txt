# ThreadSanitizer cannot see how Debian's Qt and oneTBB pass work between threads, and would call every
# handover a race. Linked into each test program, this library shows it those handovers and no others.
add_library(sentei_handovers OBJECT parallel_for.cpp qt_handovers.cpp)
target_link_libraries(sentei_handovers PUBLIC sentei_options Qt6::Core)
target_link_options(sentei_handovers INTERFACE
    LINKER:--wrap=_ZN11QThreadPool5startESt8functionIFvvEEi
    LINKER:--wrap=_ZN11QThreadPool5startEP9QRunnablei
    LINKER:--wrap=_ZN11QThreadPool11waitForDoneEi
    LINKER:--wrap=_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv)

# Alone in its object, core's own parallelFor is never linked.
set_source_files_properties("${PROJECT_SOURCE_DIR}/core/data/parallel_for.cpp" TARGET_DIRECTORY sentei_core
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
