#include "support/archive.h"

#include "platform/platform.h"
#include "support/files.h"

#include <QDir>
#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>
#include <quazip/quazipfile.h>
#include <unistd.h>
#include <zlib.h>

namespace ts {
namespace {

using Kind = ArchiveEntry::Kind;
using ReadChunk = std::function<QByteArray()>;
constexpr qint64 chunkSize = 1 << 20;

[[noreturn]] void refuse(const char* code, const Text& message) {
    throw Error::usage(code, message, Text::tr("Download it again from its maker, and give the file as it comes."));
}

void checkIntact(const QString& path, bool intact) {
    if (!intact)
        refuse("bad-archive", Text::tr("%1 is cut short or damaged.").arg(nativePath(path)));
}

void checkLimits(const QString& path, qint64 entries, qint64 bytes) {
    if (entries > mostArchiveEntries || bytes > largestUnpackedArchive || bytes < 0)
        refuse("archive-too-large",
               Text::tr("%1 is past the limit of %2 entries or %3 unpacked.")
                   .arg(nativePath(path), mostArchiveEntries, formatBytes(largestUnpackedArchive)));
}

bool leavesItsFolder(const QString& name) {
    // A colon names a drive or a hidden stream on Windows, where dots and spaces at a name's end are dropped too.
    static const QRegularExpression outside(R"(^/|[:\x00-\x1f]|(^|/)\.[. ]+(/|$))");
    return name.contains(outside);
}

/// What a link points to, as a name in the archive.
QString linkedName(const ArchiveEntry& entry) {
    const bool relative = entry.kind == Kind::SymbolicLink && !entry.target.startsWith('/');
    return QDir::cleanPath(relative ? entry.name + "/../" + entry.target : entry.target);
}

void readZip(const QString& path, const ArchiveVisitor& visit) {
    QuaZip zip(path);
    checkIntact(path, zip.open(QuaZip::mdUnzip));
    checkLimits(path, zip.getEntriesCount(), 0);
    qint64 bytes = 0;
    for (const QuaZipFileInfo64& info : zip.getFileInfoList64())
        checkLimits(path, 0, bytes += static_cast<qint64>(std::min<quint64>(info.uncompressedSize, 1ULL << 60)));
    for (bool more = zip.goToFirstFile(); more; more = zip.goToNextFile()) {
        QuaZipFileInfo64 info;
        QuaZipFile content(&zip);
        checkIntact(path, zip.getCurrentFileInfo(&info) && content.open(QIODevice::ReadOnly));
        ArchiveEntry entry{.name = info.name,
                           .size = static_cast<qint64>(info.uncompressedSize),
                           .executable = info.getPermissions().testFlag(QFile::ExeOwner)};
        qint64 left = entry.size;
        const auto read = [&] {
            QByteArray chunk = content.read(std::min(left, chunkSize));
            left -= chunk.size();
            return chunk;
        };
        if (info.name.endsWith('/') || info.name.endsWith('\\')) {
            entry.kind = Kind::Folder;
        } else if (info.isSymbolicLink()) {
            entry.kind = Kind::SymbolicLink;
            entry.target = read();
        }
        visit(entry, read);
        content.close();
        checkIntact(path, left == 0 && content.getZipError() == UNZ_OK);
    }
    checkIntact(path, zip.getZipError() == UNZ_OK);
}

ArchiveEntry describeTarEntry(archive_entry* header) {
    // libarchive keeps a name as wide text on Windows, and as the archive's own bytes elsewhere.
    const auto text = [&](auto bytes, auto wide) {
        return platform::os() == Os::Windows ? QString::fromWCharArray(wide(header)) : QString(bytes(header));
    };
    ArchiveEntry entry{.name = text(archive_entry_pathname, archive_entry_pathname_w),
                       .size = archive_entry_size(header),
                       .target = text(archive_entry_hardlink, archive_entry_hardlink_w),
                       .executable = (archive_entry_perm(header) & 0111) != 0};
    if (!entry.target.isEmpty()) {
        entry.kind = Kind::HardLink;
    } else if (archive_entry_filetype(header) == AE_IFLNK) {
        entry.kind = Kind::SymbolicLink;
        entry.target = text(archive_entry_symlink, archive_entry_symlink_w);
    } else if (archive_entry_filetype(header) != AE_IFREG) {
        entry.kind = archive_entry_filetype(header) == AE_IFDIR ? Kind::Folder : Kind::Other;
    }
    return entry;
}

/// libarchive's read callback, where `source` is a BlockSource. It gives the next block's size, or -1 to stop.
using BlockSource = std::function<la_ssize_t(const void** block)>;
la_ssize_t nextBlock(archive* /*reader*/, void* source, const void** block) {
    return (*static_cast<BlockSource*>(source))(block);
}

void readTar(QFile& file, const ArchiveVisitor& visit, const Task& task) {
    // zlib unpacks gzip, because libarchive does not check its checksum. Other files pass through zlib unchanged.
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> gzip(gzdopen(dup(file.handle()), "rb"), gzclose);
    QByteArray buffer(chunkSize, Qt::Uninitialized);
    int gzipStatus = Z_OK;
    BlockSource fromFile = [&](const void** block) {
        *block = buffer.data();
        const int count = gzread(gzip.get(), buffer.data(), chunkSize);
        gzerror(gzip.get(), &gzipStatus);
        return gzipStatus == Z_OK && !task.isCancelled() ? count : -1;
    };
    // The decompressor is a reader of its own, so that Cancel and the size limit apply between entries too.
    using Reader = std::unique_ptr<archive, int (*)(archive*)>;
    const Reader stream(archive_read_new(), archive_read_free);
    const Reader tar(archive_read_new(), archive_read_free);
    la_int64_t offset = 0;
    BlockSource fromStream = [&](const void** block) -> la_ssize_t {
        size_t size = 0;
        const bool ok = archive_read_data_block(stream.get(), block, &size, &offset) >= ARCHIVE_OK;
        return ok && offset <= largestUnpackedArchive && !task.isCancelled() ? static_cast<la_ssize_t>(size) : -1;
    };
    const auto check = [&](bool intact) {
        task.throwIfCancelled();
        checkLimits(file.fileName(), 0, offset);
        checkIntact(file.fileName(), intact);
    };
    archive_read_support_filter_xz(stream.get());
    archive_read_support_filter_bzip2(stream.get());
    if (archive_libzstd_version() != nullptr) // without the library, libarchive would start a program from PATH
        archive_read_support_filter_zstd(stream.get());
    archive_read_support_format_raw(stream.get());
    archive_read_support_format_tar(tar.get());
    // Reading on past the tar's end reaches the compressor's checksum.
    archive_read_set_options(tar.get(), "read_concatenated_archives");
    if (platform::os() == Os::Windows)
        archive_read_set_options(tar.get(), "hdrcharset=UTF-8");

    archive_entry* header = nullptr;
    if (archive_read_open(stream.get(), &fromFile, nullptr, nextBlock, nullptr) != ARCHIVE_OK ||
        archive_read_next_header(stream.get(), &header) != ARCHIVE_OK ||
        archive_read_open(tar.get(), &fromStream, nullptr, nextBlock, nullptr) != ARCHIVE_OK) {
        check(gzipStatus == Z_OK && archive_filter_count(stream.get()) <= 1);
        refuse("bad-archive", Text::tr("%1 is not a zip or tar archive.").arg(nativePath(file.fileName())));
    }
    for (int status = 0; (status = archive_read_next_header(tar.get(), &header)) != ARCHIVE_EOF;) {
        check(status == ARCHIVE_OK || status == ARCHIVE_WARN);
        visit(describeTarEntry(header), [&] {
            QByteArray chunk(chunkSize, Qt::Uninitialized);
            const la_ssize_t count = archive_read_data(tar.get(), chunk.data(), chunkSize);
            check(count >= 0);
            chunk.truncate(count);
            return chunk;
        });
    }
}

} // namespace

void walkArchive(const QString& path, const ArchiveVisitor& visit, const Task& task) {
    qint64 entries = 0;
    qint64 bytes = 0;
    const auto visitIfSafe = [&](ArchiveEntry entry, const ReadChunk& readRaw) {
        checkLimits(path, ++entries, bytes += std::min(entry.size, largestUnpackedArchive + 1));
        entry.name.replace('\\', '/');
        const bool isLink = entry.kind == Kind::SymbolicLink || entry.kind == Kind::HardLink;
        if (leavesItsFolder(entry.name) || entry.kind == Kind::Other || (isLink && leavesItsFolder(linkedName(entry))))
            refuse("unsafe-archive",
                   Text::tr("%1 has an entry that leads out of its folder: %2").arg(nativePath(path), entry.name));
        entry.name = QDir::cleanPath(entry.name);
        const auto read = [&] {
            task.throwIfCancelled();
            return readRaw();
        };
        if (entry.kind != Kind::Folder)
            visit(entry, read);
        while (!read().isEmpty()) {
        }
    };
    QFile file(path);
    openUserFile(file);
    const bool isZip = file.read(2) == "PK";
    file.close(); // zlib needs a handle that is still at the start
    openUserFile(file);
    isZip ? readZip(path, visitIfSafe) : readTar(file, visitIfSafe, task);
}

void unpackArchive(const QString& path, const QString& folder, const std::function<QString(const QString&)>& place,
                   const Task& task) {
    qint64 written = 0;
    const auto write = [&](const QString& name, bool executable, const ReadChunk& read) {
        QFile output(folder + '/' + name);
        makeFolder(QFileInfo(output).path());
        output.remove();
        bool ok = output.open(QIODevice::WriteOnly);
        for (QByteArray chunk; ok && !(chunk = read()).isEmpty(); written += chunk.size()) {
            task.throwIfCancelled();
            checkLimits(path, 0, written);
            if (constexpr qint64 every = 32 << 20; written / every != (written + chunk.size()) / every)
                task.status(Text::tr("Unpacking: %1 written").arg(formatBytes(written)));
            ok = output.write(chunk) == chunk.size();
        }
        if (!ok || !output.flush())
            throw Error::cannotWrite(output.fileName(), output.errorString());
        if (executable && platform::os() == Os::Linux)
            output.setPermissions(output.permissions() | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
    };
    QMap<QString, ArchiveEntry> links; // by where they go
    const auto writeOrDefer = [&](const ArchiveEntry& entry, const ReadChunk& read) {
        if (const QString name = place(entry.name); !name.isEmpty() && entry.kind == Kind::File)
            write(name, entry.executable, read);
        else if (!name.isEmpty())
            links[name] = entry;
    };
    walkArchive(path, writeOrDefer, task);

    // Links come last and never lie below another link, so nothing is written through one.
    for (const auto& [name, entry] : std::as_const(links).asKeyValueRange()) {
        QString target = place(linkedName(entry));
        const QFileInfo link(folder + '/' + name);
        bool below = false;
        for (QFileInfo parent(link.path()); parent.filePath().size() > folder.size(); parent.setFile(parent.path()))
            below |= parent.isSymbolicLink();
        task.throwIfCancelled();
        if (target.isEmpty() || below)
            continue;
        if (entry.kind == Kind::SymbolicLink && platform::os() == Os::Linux) {
            makeFolder(link.path());
            QFile::remove(link.filePath());
            if (!QFile::link(link.dir().relativeFilePath(folder + '/' + target), link.filePath()))
                throw Error::cannotWrite(link.filePath(), qt_error_string());
            continue;
        }
        // A copy is made from the file at the end of a chain of links. A chain that is a loop has none.
        for (int hops = 0; hops < 40 && links.contains(target); ++hops)
            target = place(linkedName(links.value(target)));
        if (QFile source(folder + '/' + target); !links.contains(target) && source.open(QIODevice::ReadOnly))
            write(name, source.permissions().testFlag(QFile::ExeOwner), [&] { return source.read(chunkSize); });
    }
}

} // namespace ts
