#include "options/options.h"

#include "support/files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ts {

QList<Option> nvidiaOptions() {
    return {{"profile", "run|full", Text::tr("full adds the CUDA Toolkit, cuDNN, their variables and a compiler")},
            {"update-driver", {}, Text::tr("update the driver although the present one would do")},
            {"driver-installer", "FILE", Text::tr("a driver installer that you downloaded")},
            {"cuda-root", "DIR", Text::tr("an installed Toolkit to use, or where to put one")},
            {"cuda-route", "ROUTE", Text::tr("archives, wheels or conda (no administrator needed), or installer")},
            {"cuda-components", "LIST", Text::tr("which of compiler, libraries, tools and demos to install")},
            {"cuda-installer", "FILE", Text::tr("a Toolkit installer that you downloaded")},
            {"cudnn-archive", "FILE", Text::tr("a cuDNN archive that you downloaded")},
            {"cudnn-layout", "LAYOUT", Text::tr("merge (into the Toolkit's folders) or subfolder")},
            {"nvidia-url", "URL", Text::tr("a mirror of NVIDIA's redistributable archives")},
            {"variable-scope", "SCOPE", Text::tr("user, or machine when started as administrator")},
            {"host-compiler", "auto|installed", Text::tr("installed never fetches GCC or the Build Tools")}};
}

NvidiaRequest nvidiaRequest(const Arguments& arguments) {
    const auto file = [&](const QString& name) {
        QString path = userPath(arguments.value(name));
        if (!path.isEmpty() && !QFileInfo(path).isFile())
            throw Error::usage("cannot-read", Text::tr("There is no file %1.").arg(nativePath(path)),
                               Text::tr("Check the file's name and that you may read it."));
        return path;
    };
    return {.full = arguments.list("profile", {"run", "full"}).contains("full"),

            .driverInstaller = file("driver-installer"),
            .cudaRoot = userPath(arguments.value("cuda-root")),
            .cudaInstaller = file("cuda-installer"),
            .cudaRoute = arguments.list("cuda-route", {"archives", "installer", "wheels", "conda"}).value(0),
            .components = arguments.list("cuda-components", {"compiler", "libraries", "tools", "demos"}),
            .cudnnArchive = file("cudnn-archive"),
            .cudnnSubfolder = arguments.list("cudnn-layout", {"merge", "subfolder"}).contains("subfolder"),
            .url = arguments.url("nvidia-url"),
            .machineScope = arguments.list("variable-scope", {"user", "machine"}).contains("machine"),
            .fetchesCompiler = !arguments.list("host-compiler", {"auto", "installed"}).contains("installed")};
}

} // namespace ts
