file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX ffmpeg_decoder)

add_library(chordline-core SHARED ${sources})
set_target_properties(chordline-core PROPERTIES EXPORT_NAME core)
target_compile_features(chordline-core INTERFACE cxx_std_23)
target_include_directories(chordline-core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(chordline-core PUBLIC Qt6::Core PRIVATE Eigen3::Eigen PkgConfig::Signal PkgConfig::RubberBand)
target_precompile_headers(chordline-core PRIVATE
    <QCoreApplication> <QStringList> <QVariant> <cmath> <complex> <functional> <random> <span>)
# Sums may be reordered, so that loops vectorise; infinities and values that are not numbers keep their meaning.
target_compile_options(chordline-core PRIVATE -O3 -fopenmp-simd -ffp-contract=fast -fno-math-errno -fno-trapping-math
    -fassociative-math -fno-signed-zeros -fno-semantic-interposition)

file(GLOB models CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/models/*.model)
qt_add_resources(chordline-core models PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${models} OPTIONS --no-compress)

file(GLOB translations ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translations(chordline-core TS_FILES ${translations} RESOURCE_PREFIX /i18n)

# Loaded on demand, from beside the core library.
add_library(chordline-ffmpeg MODULE audio/ffmpeg_decoder.cpp)
target_link_libraries(chordline-ffmpeg PRIVATE chordline-core PkgConfig::FFmpeg)
