# Included into Qt's own build by dependencies.sh. Qt leaves HarfBuzz and, on Windows, Qt Gui out of its unity build, and
# one file at a time they take longer than all the rest.
function(widen_unity_build)
    set_target_properties(BundledHarfbuzz Gui PROPERTIES UNITY_BUILD ON)

    # Qt never calls HarfBuzz's font subsetter, which is slow to compile.
    get_target_property(sources BundledHarfbuzz SOURCES)
    list(FILTER sources EXCLUDE REGEX "hb-subset")
    set_target_properties(BundledHarfbuzz PROPERTIES SOURCES "${sources}" UNITY_BUILD_BATCH_SIZE 0)
    get_target_property(folder BundledHarfbuzz SOURCE_DIR)
    file(GLOB together ${folder}/src/*.cc)
    set_source_files_properties(${together} TARGET_DIRECTORY BundledHarfbuzz PROPERTIES SKIP_UNITY_BUILD_INCLUSION OFF)

    # Qt Gui's files for Windows are the ones that were never written to be compiled together.
    get_target_property(folder Gui SOURCE_DIR)
    file(GLOB alone ${folder}/*/windows/*.cpp ${folder}/*/*_win.cpp ${folder}/rhi/*d3d*.cpp)
    set_source_files_properties(${alone} TARGET_DIRECTORY Gui PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
cmake_language(DEFER CALL widen_unity_build)
