cmake_minimum_required(VERSION 3.22)
project(TorchSetup VERSION 0.2.0 LANGUAGES CXX)

option(TORCHSETUP_WERROR "Treat warnings in the source as errors" OFF)
set(TORCHSETUP_RELEASES_URL "" CACHE STRING "The page with the newest release, which an old program points to")
option(BUILD_TESTING "Build the tests" ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Debian's Qt source leaves the plugins out by default, and a static program has no window and no TLS without them.
if(CMAKE_CROSSCOMPILING)
    set(QT_SKIP_AUTO_PLUGIN_INCLUSION OFF)
endif()
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Widgets)
include(GNUInstallDirs)
add_compile_definitions(TORCHSETUP_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
# GCC 12 raises this one falsely inside Qt's containers.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

# Each defines the targets third::archive, third::isal, third::quazip, third::spdlog, third::toml, third::yaml and
# third::system, and finish_program(), which adds what a program needs on that system.
if(WIN32)
    include(packaging/windows/windows.cmake)
elseif(CMAKE_CROSSCOMPILING)
    include(packaging/linux/portable.cmake)
else()
    include(packaging/linux/linux.cmake)
endif()

# Compiled once and shared, since Qt's headers are most of the compile time.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
add_library(precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(precompiled PRIVATE Qt6::Core)
target_precompile_headers(precompiled PRIVATE
    <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QProcess> <QRegularExpression> <QUrl> <functional>)

# add_layer(NAME FOLDER... [USES target...]): a static library of the sources in these folders.
function(add_layer name)
    cmake_parse_arguments(arg "" "" "USES" ${ARGN})
    list(TRANSFORM arg_UNPARSED_ARGUMENTS APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM arg_UNPARSED_ARGUMENTS APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB files CONFIGURE_DEPENDS ${sources} ${headers})
    list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${files})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/app)
    target_link_libraries(${name} PUBLIC Qt6::Core ${arg_USES})
    target_compile_options(${name} PRIVATE $<$<BOOL:${TORCHSETUP_WERROR}>:-Werror>)
    target_precompile_headers(${name} REUSE_FROM precompiled)
    # Several files compile as one, which makes the build and clang-tidy several times as fast. So a name in an unnamed
    # namespace must be unique in its layer.
    set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
endfunction()

add_subdirectory(resources)
add_subdirectory(app)
add_subdirectory(wizard)
install(TARGETS torchsetup torchsetup-wizard)
if(NOT WIN32)
    include(packaging/linux/package.cmake)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
