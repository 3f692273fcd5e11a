# Writes the man page of the command line from its own help: cmake -D program=... -D page=... -P manual_page.cmake
set(ENV{LANGUAGE} en)
execute_process(COMMAND ${program} --help OUTPUT_VARIABLE overview COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "\n  [a-z-]+" commands "${overview}")
file(WRITE ${page} ".TH CHORDLINE-CLI 1
.SH NAME
chordline-cli \\- recognise, convert, align, score and learn chords
.SH SYNOPSIS
.B chordline-cli
.I COMMAND
.RI [ options ] \" ARGUMENTS\"
.SH EXIT STATUS
0 when done, 1 for bad input, 2 for a wrong call.
.SH COMMANDS
")
foreach(command ${commands})
    string(STRIP ${command} command)
    execute_process(COMMAND ${program} ${command} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE ${program} chordline-cli help "${help}")
    file(APPEND ${page} ".SS ${command}\n.nf\n${help}.fi\n")
endforeach()
