# Fills the man page's template with the program's own --help, so that the two cannot differ.
# cmake -DPROGRAM=… -DVERSION=… -DTEMPLATE=… -DOUTPUT=… -P WriteManPage.cmake
cmake_minimum_required(VERSION 3.25)

# Sets `help` to what `sentei COMMAND --help` prints, as roff text with each option on one line.
function(read_help command)
    separate_arguments(command)
    execute_process(COMMAND "${PROGRAM}" ${command} --help --lang en
        OUTPUT_VARIABLE text ENCODING UTF-8 COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX REPLACE "\n   +" " " text "${text}")
    string(REPLACE "\\" "\\e" text "${text}")
    string(REPLACE "-" "\\-" text "${text}")
    set(help "${text}" PARENT_SCOPE)
endfunction()

# Sets `usage`, `summary` and `options` from `help`.
function(split_help)
    if(NOT help MATCHES "^Usage: ([^\n]+)\n([^\n]+)\n\nOptions:((\n  [^\n]+)+)")
        message(FATAL_ERROR "This help is not laid out as the man page expects:\n${help}")
    endif()
    set(usage "${CMAKE_MATCH_1}" PARENT_SCOPE)
    set(summary "${CMAKE_MATCH_2}" PARENT_SCOPE)
    string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)  +" "\n.TP\n.B \\1\n\\\\&" paragraphs "${CMAKE_MATCH_3}")
    set(options "${paragraphs}" PARENT_SCOPE)
endfunction()

# Adds a command to `synopsis` and `commands`.
macro(describe command)
    read_help("${command}")
    split_help()
    string(REPLACE "${common_options}" "" options "${options}")
    string(APPEND synopsis "${usage}\n.br\n")
    string(APPEND commands ".SS ${usage}\n${summary}${options}\n")
endmacro()

read_help("")
if(NOT help MATCHES "\nCommands[^\n]*(\n.+)")
    message(FATAL_ERROR "This help lists no commands:\n${help}")
endif()
string(REGEX MATCHALL "\n  [a-z]+( [a-z]+)*" names "${CMAKE_MATCH_1}")
list(TRANSFORM names STRIP)

# The options that all commands share end each list, from --json on.
split_help()
string(REGEX MATCH "\n\\.TP\n\\.B \\\\-\\\\-json\n.*" common_options "${options}")

foreach(name IN ITEMS "" LISTS names)
    describe("${name}")
endforeach()
foreach(part IN ITEMS synopsis common_options commands)
    string(STRIP "${${part}}" ${part})
endforeach()
string(TIMESTAMP date "%Y-%m-%d" UTC)
file(READ "${TEMPLATE}" page)
string(CONFIGURE "${page}" page @ONLY)
file(WRITE "${OUTPUT}" "${page}")
