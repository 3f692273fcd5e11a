add_subdirectory(bench)
