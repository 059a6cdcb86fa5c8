string(TOLOWER ${CMAKE_SYSTEM_NAME} system)

# From the bottom up. Each may use those before it, which packaging/check_layers.py enforces.
set(layers model platform support journal catalog probe project options plan unpack fetch tools resolve solve system
    env verify bundle doctor engine cli)
set(platform_folders platform/${system})
set(platform_uses third::system)
set(support_uses third::archive third::quazip third::spdlog)
set(project_uses third::toml third::yaml)
set(unpack_uses third::isal)
set(fetch_uses Qt6::Network)
foreach(layer ${layers})
    add_layer(${layer} ${layer} ${${layer}_folders} USES ${below} ${${layer}_uses})
    set(below ${layer})
endforeach()
set_target_properties(platform PROPERTIES UNITY_BUILD OFF) # the system's headers define macros
target_compile_definitions(plan PRIVATE TORCHSETUP_RELEASES_URL="${TORCHSETUP_RELEASES_URL}")

add_executable(torchsetup cli/main.cpp)
target_link_libraries(torchsetup PRIVATE cli resources)
target_compile_options(torchsetup PRIVATE $<$<BOOL:${TORCHSETUP_WERROR}>:-Werror>)
finish_program(torchsetup)
