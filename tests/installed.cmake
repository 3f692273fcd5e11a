# Installs into an empty folder, and uses the result as a user and as another program would.
set(prefix ${build}/installed)
set(song ${source}/resources/demo/demo.ogg)
file(REMOVE_RECURSE ${prefix})

function(run expected)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
    if(NOT output MATCHES ${expected})
        message(FATAL_ERROR "${ARGN} printed no ${expected}:\n${output}")
    endif()
endfunction()

run("chordline-cli.1" ${CMAKE_COMMAND} --install ${build} --prefix ${prefix})
run(":min" ${prefix}/bin/chordline-cli recognise ${song})
run("^$" ${prefix}/bin/chordline-cli chart ${song} -o ${prefix}/chart.pdf)
run("Chordline" ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen ${prefix}/bin/chordline --version)
run("written" ${CMAKE_COMMAND} -S ${source}/examples/first_chords -B ${prefix}/example -D CMAKE_PREFIX_PATH=${prefix}
    -D CMAKE_CXX_FLAGS=${flags})
run("first-chords" ${CMAKE_COMMAND} --build ${prefix}/example)
run(":min" ${prefix}/example/first-chords ${song})
