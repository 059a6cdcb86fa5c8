#include "system/cudnn_archive.h"

#include "journal/memo.h"
#include "probe/probe.h"
#include "support/archive.h"
#include "support/files.h"
#include "system/facts.h"

#include <QRegularExpression>
#include <QtEndian>

namespace ts::sys {
namespace {

QRegularExpression pattern(const char* text) {
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption);
}

const QRegularExpression header = pattern(R"((^|/)cudnn\w*\.h$)");
const QRegularExpression dll = pattern(R"((^|/)cudnn\w*\.dll$)");
const QRegularExpression importLibrary = pattern(R"((^|/)cudnn\w*\.lib$)");
const QRegularExpression sharedObject = pattern(R"((^|/)libcudnn\w*\.so[.\d]*$)");
const QRegularExpression staticLibrary = pattern(R"((^|/)libcudnn\w*\.a$)");
/// The installer of cuDNN 9 keeps one set of files for each CUDA, as in bin/12.6.
const QRegularExpression perCuda = pattern(R"((?:^|/)(?:bin|include|lib)/(\d+)\.\d+/)");

Version firstVersion(const QRegularExpression& where, const QStringList& texts) {
    for (const QString& text : texts) {
        if (const auto match = where.match(text); match.hasMatch())
            return Version(match.captured(match.lastCapturedIndex()));
    }
    return {};
}

/// Whether the start of a library says that it is for anything but x86-64.
bool isForOtherProcessor(const QByteArray& start) {
    constexpr qsizetype elfMachine = 18;
    constexpr qsizetype peHeaderOffset = 0x3c;
    constexpr quint16 elfAmd64 = 62;
    constexpr quint16 peAmd64 = 0x8664;
    const auto word = [&](qsizetype at) {
        return qFromLittleEndian<quint16>(start.mid(at, 2).append(2, '\0').constData());
    };
    if (start.startsWith("\177ELF\2\1\1") || start.startsWith("\177ELF\1\1\1"))
        return word(elfMachine) != elfAmd64 && word(elfMachine) != 0;
    const qsizetype pe = word(peHeaderOffset);
    return start.startsWith("MZ") && start.mid(pe, 4) == QByteArray("PE\0\0", 4) && word(pe + 4) != peAmd64;
}

CudnnArchive read(const QString& path, const Task& task) {
    task.status(Text::tr("Checking %1").arg(QFileInfo(path).fileName()));
    CudnnArchive archive{path};
    walkArchive(
        path,
        [&](const ArchiveEntry& entry, const std::function<QByteArray()>& read) {
            archive.names << entry.name;
            archive.unpackedBytes += entry.size;
            if (entry.kind == ArchiveEntry::Kind::File)
                archive.sizes[entry.name] = entry.size;
            if (entry.name.contains(header) && archive.version.isNull())
                archive.version = cudnnVersionInHeader(decodeText(read()));
            else if (entry.name.contains(dll) || entry.name.contains(sharedObject))
                archive.otherProcessor |= isForOtherProcessor(read());
        },
        task);
    const QStringList libraries = archive.names.filter(dll) + archive.names.filter(sharedObject);
    if (libraries.isEmpty() || archive.names.filter(header).isEmpty()) {
        const bool nested = !archive.names.filter(pattern(R"(cudnn[^/]*\.(zip|tgz|tar\.\w+)$)")).isEmpty();
        throw Error::usage(
            "not-cudnn", Text::tr("%1 is not cuDNN: it lacks cuDNN's headers or libraries.").arg(nativePath(path)),
            nested ? Text::tr("It holds another archive. Unpack it once, and give that one.")
                   : Text::tr("Give the zip or tar file from NVIDIA's cuDNN page, whose name starts with “cudnn”."));
    }
    archive.os = libraries.first().contains(dll) ? Os::Windows : Os::Linux;
    // The folders inside come first, since the file may have been renamed.
    const QStringList texts = libraries + QStringList{QFileInfo(path).fileName()};
    archive.otherProcessor |= !texts.filter(pattern(R"(cudnn-[^/]*(sbsa|aarch64|arm64|ppc64))")).isEmpty();
    for (const char* where : {R"(\.so\.(\d+\.\d+\.\d+))", R"(-v?(\d+\.\d+\.\d+)\.\d+)", R"((?:64_|\.so\.)(\d+))"}) {
        if (archive.version.isNull())
            archive.version = firstVersion(pattern(where), texts);
    }
    if (archive.version.isNull())
        throw Error::usage("not-cudnn",
                           Text::tr("The version of the cuDNN in %1 cannot be told.").arg(nativePath(path)),
                           Text::tr("Download it again from NVIDIA, and give the file as it comes."));
    archive.cuda = firstVersion(pattern(R"(_cuda(\d+(?:\.\d+)?)|cudnn-(\d+\.\d+)-(?=windows|linux))"), texts);
    return archive;
}

} // namespace

CudnnArchive inspectCudnn(const QString& path, const Task& task) {
    static Memo<CudnnArchive> memo;
    return memo.of(path, [&] { return read(path, task); });
}

QList<Text> checkCudnn(const CudnnArchive& archive, const Catalog& catalog, Os os, const Version& cuda,
                       const QList<Device>& gpus) {
    const QString name = QFileInfo(archive.path).fileName();
    const QString system = os == Os::Windows ? "Windows" : "Linux";
    const Text advice =
        Text::tr("Get cuDNN for %1 (x86-64) and CUDA %2, or let TorchSetup choose one.").arg(system, cuda.series());
    if (archive.os != os || archive.otherProcessor)
        throw Error::usage("wrong-system", Text::tr("%1 is cuDNN for another system or processor.").arg(name), advice);

    Version built = archive.cuda;
    for (const QString& file : archive.names.filter(perCuda)) {
        if (built.part(0) != cuda.part(0))
            built = Version(perCuda.match(file).captured(1));
    }
    const CudnnLimits limits = cudnnLimits(catalog, archive.version);
    // From CUDA 11 on, a library built for one release serves all of that major.
    const bool differs = cuda.part(0) < 11 ? !cuda.startsWith(built) : built.part(0) != cuda.part(0);
    if (!cuda.isNull() && !built.isNull() && differs)
        throw Error::usage("wrong-cuda",
                           Text::tr("%1 is cuDNN for CUDA %2, and the Toolkit is %3.").arg(name, built, cuda), advice);
    if (!cuda.isNull() && built.isNull() && !limits.cuda.contains(cuda))
        throw Error::usage(
            "wrong-cuda", Text::tr("cuDNN %1 was never made for CUDA %2.").arg(archive.version, cuda.series()), advice);

    QList<Text> doubts;
    if (built.isNull() || cuda.isNull())
        doubts << Text::tr("It cannot be told whether %1 is made for this Toolkit's CUDA version. Check that on the "
                           "page where you got it.")
                      .arg(name);
    const QList<Device> dropped = limits.tooOld(gpus);
    const Text tooOld = Text::tr("cuDNN %1 needs compute capability %2 or more, so it cannot use %3.")
                            .arg(archive.version, limits.capability, cardNames(dropped));
    if (!dropped.isEmpty() && dropped.size() == gpus.size())
        throw Error::usage("wrong-gpu", tooOld, Text::tr("Get an older cuDNN, or let TorchSetup choose one."));
    return dropped.isEmpty() ? doubts : doubts << tooOld;
}

QString cudnnPlace(const QString& name, const QString& root, const Version& cuda) {
    const QString file = name.section('/', -1);
    if (const auto match = perCuda.match(name);
        match.hasMatch() && !cuda.isNull() && match.captured(1).toInt() != cuda.part(0))
        return {};
    const auto has = [&](const char* folder) { return QFileInfo(root + '/' + folder).isDir(); };
    if (name.contains(header))
        return "include/" + file;
    if (name.contains(dll) || file.compare("zlibwapi.dll", Qt::CaseInsensitive) == 0)
        return (has("bin/x64") ? "bin/x64/" : "bin/") + file;
    if (name.contains(importLibrary))
        return "lib/x64/" + file;
    if (name.contains(sharedObject) || name.contains(staticLibrary))
        return (has("lib") && !has("lib64") ? "lib/" : "lib64/") + file;
    return file.contains(pattern("^(LICENSE|NVIDIA_SLA)")) ? "licenses/cudnn/" + file : QString();
}

} // namespace ts::sys
