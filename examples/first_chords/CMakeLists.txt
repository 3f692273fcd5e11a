cmake_minimum_required(VERSION 4.4)
project(FirstChords LANGUAGES CXX)

find_package(Chordline 0.1 REQUIRED)
add_executable(first-chords main.cpp)
target_link_libraries(first-chords PRIVATE Chordline::core)
