# Charts need QtGui but no widgets, so the command line can load this part to write a PDF.
file(GLOB drawing_sources CONFIGURE_DEPENDS drawing/*.cpp)
add_library(chordline-drawing SHARED ${drawing_sources})
target_link_libraries(chordline-drawing PUBLIC chordline-core Qt6::Gui)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX /ui/drawing/)

add_library(chordline-ui SHARED ${sources})
set_target_properties(chordline-ui PROPERTIES AUTOMOC ON)
target_link_libraries(chordline-ui
    PUBLIC chordline-drawing Qt6::Widgets
    PRIVATE Qt6::Multimedia Qt6::PrintSupport Qt6::Svg)
target_compile_options(chordline-ui PRIVATE -fno-semantic-interposition -ftree-vectorize
    $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)
target_precompile_headers(chordline-ui PRIVATE <QtWidgets>)

set(resources style.qss icons/chordline.svg icons/pause.svg icons/play.svg demo/demo.ogg)
list(TRANSFORM resources PREPEND ${PROJECT_SOURCE_DIR}/resources/)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(chordline-ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${PROJECT_SOURCE_DIR}/README.md ${manual})
qt_add_resources(chordline-ui window PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
