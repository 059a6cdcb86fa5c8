// A stand-in for Microsoft's programs. As vswhere it prints C:\standin-studios.txt. As the installer of the Build Tools
// it writes its arguments to C:\standin-build-tools.txt, and exits with the number in C:\standin-exit.txt; unless that
// is a failure, C:\standin-installed.txt becomes the list that vswhere prints.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>

int main(int argc, char** argv) {
    std::string arguments;
    for (int i = 1; i < argc; ++i)
        arguments += std::string(argv[i]) + ' ';
    if (std::filesystem::path(argv[0]).stem() == "vswhere") {
        if (arguments.find("-products * ") != std::string::npos)
            std::cout << std::ifstream("C:/standin-studios.txt").rdbuf();
        return 0;
    }
    std::ofstream("C:/standin-build-tools.txt") << arguments;
    int code = 0;
    std::ifstream("C:/standin-exit.txt") >> code;
    if (code == 0 || code == 3010)
        std::ofstream("C:/standin-studios.txt") << std::ifstream("C:/standin-installed.txt").rdbuf();
    return code;
}
