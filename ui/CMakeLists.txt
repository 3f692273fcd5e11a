file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)

add_library(chordline-ui SHARED ${sources})
set_target_properties(chordline-ui PROPERTIES AUTOMOC ON)
target_link_libraries(chordline-ui PUBLIC chordline-core Qt6::Widgets PRIVATE Qt6::Concurrent Qt6::Multimedia)
target_compile_options(chordline-ui PRIVATE -fno-semantic-interposition -ftree-vectorize -fvect-cost-model=dynamic)
target_precompile_headers(chordline-ui PRIVATE <QtWidgets>)

set(resources style.qss icons/chordline.svg icons/pause.svg icons/play.svg demo/demo.ogg)
list(TRANSFORM resources PREPEND ${PROJECT_SOURCE_DIR}/resources/)
qt_add_resources(chordline-ui window PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
