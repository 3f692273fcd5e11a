file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(chordline-cli ${cli_sources})
target_link_libraries(chordline-cli PRIVATE chordline-core)
target_precompile_headers(chordline-cli PRIVATE <QCommandLineParser> <QJsonArray> <QJsonObject> <functional> <span>)
add_dependencies(chordline-cli chordline-drawing chordline-ffmpeg)

add_executable(chordline main.cpp)
target_link_libraries(chordline PRIVATE chordline-ui)
add_dependencies(chordline chordline-ffmpeg)
