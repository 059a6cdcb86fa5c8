if(NOT WIN32)
    add_executable(ask_project support/ask_project.cpp)
    target_link_libraries(ask_project PRIVATE project)
endif()
