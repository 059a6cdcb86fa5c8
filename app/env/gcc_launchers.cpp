#include "env/toolchain.h"
#include "support/files.h"
#include "system/variable_rules.h"

#include <QDir>

namespace ts {
namespace {

/// %1 lists the library folders, and %2 is the compiler with our flags.
constexpr const char* launcherScript = R"(#!/bin/sh
# Written by TorchSetup. torch leaves its library folders unquoted, so one that was split at a space is joined again.
part=
for word do
    shift
    word=$part$word part=
    for folder in %1; do
        case -L$folder in "$word "*) part="$word " ;; esac
    done
    [ -n "$part" ] || set -- "$@" "$word"
done
exec %2
)";

QString quotedWords(const QStringList& words) {
    return mapped(words, sys::shellQuoted).join(' ');
}

} // namespace

QString writeGccLaunchers(const Environment& env, const Toolchain& tools, Transaction& transaction) {
    const QString folder = toolchainFolder(env.folder);
    const QString& torch = env.torch().folder;
    const QStringList wheels = platform::subfolders(QFileInfo(torch).path() + "/nvidia", "*");
    // These come after all others, so a Toolkit that has cuBLAS or cuDNN uses its own.
    QStringList flags{"-L" + folder + "/lib"};
    for (const QString& owner : wheels + QStringList{folder})
        flags << "-idirafter" << owner + "/include";
    const QString libraries = quotedWords({torch + "/lib", tools.cudaHome + "/lib64", tools.cudaHome + "/lib"});
    const QFileInfo gxx(tools.compiler.path);
    const QString gcc = gxx.dir().filePath(gxx.fileName().replace("g++", "gcc"));
    transaction.stage(folder, [&](const QString& staging) {
        for (const auto& [name, program] :
             {std::pair("gcc", gcc), {"cc", gcc}, {"g++", gxx.filePath()}, {"c++", gxx.filePath()}}) {
            const QString path = staging + "/bin/" + name;
            const QString command = sys::shellQuoted(program) + R"( "$@" )" + quotedWords(flags);
            writeScratchFile(path, QString(launcherScript).arg(libraries, command).toUtf8());
            QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
        }
        makeFolder(staging + "/lib");
        for (const QString& wheel : wheels)
            linkForTheLinker(wheel + "/lib", staging + "/lib");
        // Debian keeps a part of Python's headers where only its own GCC looks.
        const QString multiarch = "/include/x86_64-linux-gnu";
        makeFolder(staging + multiarch);
        for (const QString& headers : platform::subfolders("/usr" + multiarch, "python3*"))
            QFile::link(headers, staging + headers.mid(4));
        return staging;
    });
    return folder + "/bin";
}

} // namespace ts
