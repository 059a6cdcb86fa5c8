# The libraries that Debian does not ship in a form that the static builds can link. dependencies.sh builds them.
cmake_minimum_required(VERSION 3.22)
project(StaticLibraries C CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_AUTOMOC ON)
find_package(Qt6 REQUIRED COMPONENTS Core)
add_compile_options(-ffunction-sections -fdata-sections)

# QuaZip's own build insists on Qt5Compat, which the shim replaces.
set(quazip ${SOURCES}/libquazip1-qt5/quazip)
file(GLOB quazip_sources ${quazip}/*.c ${quazip}/*.cpp)
file(GLOB quazip_headers ${quazip}/*.h)
add_library(quazip STATIC ${quazip_sources} ${quazip_headers})
target_compile_definitions(quazip PRIVATE QUAZIP_STATIC)
target_include_directories(quazip PRIVATE shim shim/QtCore5Compat)
target_link_libraries(quazip PRIVATE Qt6::Core)
install(TARGETS quazip)
install(FILES ${quazip_headers} DESTINATION include/quazip)
install(DIRECTORY shim/ shim/QtCore5Compat/ DESTINATION include)

set(YAML_CPP_BUILD_TOOLS OFF CACHE BOOL "")
set(YAML_CPP_BUILD_TESTS OFF CACHE BOOL "")
add_subdirectory(${SOURCES}/yaml-cpp yaml-cpp EXCLUDE_FROM_ALL)
add_dependencies(quazip yaml-cpp)
install(FILES $<TARGET_FILE:yaml-cpp> DESTINATION lib)
install(DIRECTORY ${SOURCES}/yaml-cpp/include/yaml-cpp DESTINATION include)

if(WIN32)
    include(libarchive.cmake)
endif()

# Used header-only. These folders alone are exposed, never all of the host's headers.
install(DIRECTORY /usr/include/spdlog /usr/include/fmt /usr/include/toml++ DESTINATION include)
