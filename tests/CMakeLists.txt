add_library(test-support STATIC support/fixtures.cpp)
target_link_libraries(test-support PUBLIC chordline-core Qt6::Test)
set_property(SOURCE support/fixtures.cpp PROPERTY COMPILE_DEFINITIONS
    CHORDLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CHORDLINE_CLI="$<TARGET_FILE:chordline-cli>")
target_precompile_headers(test-support PRIVATE <QtCore> <QTest> <random>)
add_dependencies(test-support chordline-cli chordline-ffmpeg)

add_library(window-support STATIC support/window_driver.cpp)
target_link_libraries(window-support PUBLIC test-support chordline-ui)
target_precompile_headers(window-support PRIVATE <QtWidgets> <QTest> <random>)

# Each file is one test program, named after its folder and itself: core/harmony.cpp is core_harmony.
function(add_tests folder support)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        set(test ${folder}_${name})
        add_executable(${test} ${source})
        set_target_properties(${test} PROPERTIES AUTOMOC ON UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
        target_link_libraries(${test} PRIVATE ${support})
        target_compile_options(${test} PRIVATE -O0)
        if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
            target_precompile_headers(${test} REUSE_FROM ${support})
        endif()
        add_test(NAME ${test} COMMAND ${test})
        set_tests_properties(${test} PROPERTIES TIMEOUT 900 ENVIRONMENT "LANGUAGE=en;LC_ALL=C.UTF-8")
    endforeach()
    target_compile_options(${support} PRIVATE -O0)
    set_target_properties(${support} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
endfunction()

add_tests(core test-support)
add_tests(cli test-support)
add_tests(ui window-support)

add_test(NAME installed COMMAND ${CMAKE_COMMAND} -D source=${PROJECT_SOURCE_DIR} -D build=${PROJECT_BINARY_DIR}
    "-D flags=${CMAKE_CXX_FLAGS_RELEASE}" -P ${CMAKE_CURRENT_SOURCE_DIR}/installed.cmake)
# Also built here, so that the linters see it.
add_executable(first-chords ${PROJECT_SOURCE_DIR}/examples/first_chords/main.cpp)
target_link_libraries(first-chords PRIVATE chordline-core)

# Without libFuzzer it is only compiled, for the linters.
add_library(fuzz-targets OBJECT fuzz/parsers.cpp)
target_link_libraries(fuzz-targets PUBLIC chordline-core)
if(CHORDLINE_FUZZ)
    add_executable(fuzz-parsers)
    target_link_libraries(fuzz-parsers PRIVATE fuzz-targets -fsanitize=fuzzer)
endif()

add_subdirectory(bench)
