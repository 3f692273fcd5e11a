# Each file is a program, bench-<name>. CTest runs none of them.
file(GLOB benchmarks CONFIGURE_DEPENDS *.cpp)
foreach(source ${benchmarks})
    get_filename_component(name ${source} NAME_WE)
    add_executable(bench-${name} ${source})
    target_link_libraries(bench-${name} PRIVATE chordline-core)
endforeach()
target_link_libraries(bench-window PRIVATE window-support)
