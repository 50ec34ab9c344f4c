# Where no display can be reached, the window command says so and points to `show`.
function(expect_refusal)
    execute_process(
        COMMAND ${CMAKE_COMMAND} -E env --unset=DISPLAY --unset=WAYLAND_DISPLAY --unset=QT_QPA_PLATFORM
            --unset=XDG_SESSION_TYPE LANGUAGE=en ${ARGN} "${SENTEI}"
        RESULT_VARIABLE status ERROR_VARIABLE said TIMEOUT 60)
    if(NOT status EQUAL 1 OR NOT said MATCHES "no display.*sentei show")
        message(SEND_ERROR "With '${ARGN}' the status is ${status}, and it says: ${said}")
    endif()
endfunction()

set(no_compositor "WAYLAND_DISPLAY=${CMAKE_CURRENT_BINARY_DIR}/no-such-socket")
expect_refusal()
expect_refusal(DISPLAY=unix/:47110)
expect_refusal(${no_compositor})
expect_refusal(${no_compositor} XDG_SESSION_TYPE=wayland DISPLAY=unix/:47110)
expect_refusal(${no_compositor} QT_QPA_PLATFORM=wayland)
