# The linker keeps the layers' code apart; this does the same for their headers.
function(forbid folder pattern)
    file(GLOB_RECURSE files "${ROOT}/${folder}/*.h" "${ROOT}/${folder}/*.cpp")
    foreach(file IN LISTS files)
        file(STRINGS "${file}" found REGEX "^#include [\"<](${pattern})")
        if(found)
            message(SEND_ERROR "${file} crosses a layer: ${found}")
        endif()
    endforeach()
endfunction()

forbid(core "app/|widgets/|Q")
forbid(widgets "app/|core/|Eigen")
forbid(app/labs "app/(cli|export|files|import|lessons|scenes|window|workspace)/|widgets/[^m]")
