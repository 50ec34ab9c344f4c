#include "app/terminal.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <unistd.h>
#endif

namespace sentei::app {

#ifdef _WIN32
Terminal::Terminal() {
    const HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    showsErrors_ =
        GetConsoleMode(errors, &mode) && SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    // The console outlives the program.
    restore_ = [errors, mode, codePage = GetConsoleOutputCP()] {
        SetConsoleMode(errors, mode);
        SetConsoleOutputCP(codePage);
    };
    SetConsoleOutputCP(CP_UTF8);
}
#else
Terminal::Terminal() : showsErrors_(isatty(STDERR_FILENO) != 0) {}
#endif

} // namespace sentei::app
