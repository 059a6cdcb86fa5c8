// The offsets are those of PKWARE's APPNOTE, sections 4.3.12 to 4.3.16 and 4.5.3.
#include "unpack/wheel_directory.h"

#include "model/lists.h"

#include <QRegularExpression>
#include <QtEndian>

namespace ts {
namespace {

constexpr qint64 seeZip64 = 0xffffffff;

/// The little-endian number at `position`.
template <typename Number> qint64 numberAt(QByteArrayView bytes, qint64 position) {
    // No real size comes near this, and sums of smaller ones cannot overflow.
    constexpr quint64 largestNumber = 1ULL << 42;
    if (position < 0 || position + qint64(sizeof(Number)) > bytes.size())
        throw CannotUnpack("its directory is cut short");
    const quint64 number = qFromLittleEndian<Number>(bytes.data() + position);
    if (number > largestNumber)
        throw CannotUnpack("its directory has an impossible size");
    return qint64(number);
}

/// Those of a member's figures that do not fit 32 bits follow, in this order, in one of its extra fields.
void readZip64(QByteArrayView extra, std::initializer_list<qint64*> figures) {
    for (qint64 field = 0; field + 4 <= extra.size(); field += 4 + numberAt<quint16>(extra, field + 2)) {
        if (numberAt<quint16>(extra, field) != 1)
            continue;
        qint64 position = field + 4;
        for (qint64* figure : figures) {
            if (*figure == seeZip64)
                *figure = numberAt<quint64>(extra, std::exchange(position, position + 8));
        }
        return;
    }
}

/// Windows reads a backslash, a colon and a device's name as more than a name, and drops dots and spaces at the end.
bool staysInside(const QString& name) {
    static const QRegularExpression unsafe(
        R"(^/|//|[\\:\x00-\x1f]|[. ](/|$)|(^|/)(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³]) *(\.|/|$))",
        QRegularExpression::CaseInsensitiveOption);
    return !name.isEmpty() && !name.contains(unsafe);
}

/// Reads the entry at `position`, and moves that on to the next.
WheelMember readMember(QByteArrayView bytes, qint64& position) {
    constexpr qint64 fixedSize = 46;
    constexpr qint64 encrypted = 1;
    constexpr qint64 utf8 = 0x800;
    constexpr qint64 deflate = 8;
    const QByteArrayView entry = bytes.sliced(position);
    const qint64 nameSize = numberAt<quint16>(entry, 28);
    const qint64 extraSize = numberAt<quint16>(entry, 30);
    position += fixedSize + nameSize + extraSize + numberAt<quint16>(entry, 32);
    if (!entry.startsWith("PK\1\2") || position > bytes.size())
        throw CannotUnpack("its directory is damaged");
    const QByteArrayView name = entry.sliced(fixedSize, nameSize);
    const qint64 flags = numberAt<quint16>(entry, 8);
    const qint64 method = numberAt<quint16>(entry, 10);
    WheelMember member{.name = QString::fromUtf8(name),
                       .span = {numberAt<quint32>(entry, 42)},
                       .packedSize = numberAt<quint32>(entry, 20),
                       .size = numberAt<quint32>(entry, 24),
                       .crc = quint32(numberAt<quint32>(entry, 16)),
                       .isDeflated = method == deflate,
                       .isExecutable = (numberAt<quint16>(entry, 40) & 0111) != 0};
    readZip64(entry.sliced(fixedSize + nameSize, extraSize), {&member.size, &member.packedSize, &member.span.begin});
    if (!staysInside(member.name))
        throw CannotUnpack("it has the unsafe path " + member.name);
    if ((flags & encrypted) != 0 || (method != 0 && method != deflate) || !name.isValidUtf8() ||
        ((flags & utf8) == 0 && member.name.size() != nameSize))
        throw CannotUnpack(member.name + " is packed or named in an unusual way");
    return member;
}

QStringView topFolderOf(const QString& name) {
    return QStringView(name).first(std::max<qsizetype>(0, name.indexOf('/')));
}

} // namespace

bool WheelMember::needsInstaller() const {
    return topFolderOf(name).endsWith(u".dist-info") || topFolderOf(name).endsWith(u".data");
}

Span WheelDirectory::locate(const QByteArray& tail, qint64 wheelSize) {
    constexpr qint64 locatorSize = 20;
    const qint64 end = tail.lastIndexOf("PK\5\6");
    if (end < 0)
        throw CannotUnpack("it does not end as a zip does");
    qint64 size = numberAt<quint32>(tail, end + 12);
    qint64 offset = numberAt<quint32>(tail, end + 16);
    if (end >= locatorSize && tail.sliced(end - locatorSize).startsWith("PK\6\7")) {
        const qint64 end64 = numberAt<quint64>(tail, end - locatorSize + 8) - (wheelSize - tail.size());
        size = numberAt<quint64>(tail, end64 + 40);
        offset = numberAt<quint64>(tail, end64 + 48);
    }
    if (size > largest || offset + size > wheelSize)
        throw CannotUnpack("its directory is too large");
    return {offset, offset + size};
}

WheelDirectory WheelDirectory::parse(const QByteArray& bytes, qint64 offset) {
    constexpr qint64 localHeaderSize = 30;
    WheelDirectory directory{bytes, offset};
    QList<WheelMember>& members = directory.members;
    for (qint64 position = 0; position < bytes.size();)
        members << readMember(bytes, position);
    members.removeIf([](const WheelMember& member) { return member.name.endsWith('/'); });
    std::ranges::sort(members, {}, [](const WheelMember& member) { return member.span.begin; });
    for (qsizetype i = 0; i < members.size(); ++i) {
        WheelMember& member = members[i];
        member.span.end = i + 1 < members.size() ? members[i + 1].span.begin : offset;
        if (member.span.size() < localHeaderSize + member.packedSize)
            throw CannotUnpack(member.name + " overlaps another member");
        if (const QStringView top = topFolderOf(member.name);
            top.endsWith(u".dist-info") && top != directory.distInfo) {
            if (!std::exchange(directory.distInfo, top.toString()).isEmpty())
                throw CannotUnpack("it has several .dist-info folders");
        }
    }
    if (directory.described("METADATA") == nullptr || directory.described("RECORD") == nullptr)
        throw CannotUnpack("it lacks METADATA or RECORD");
    return directory;
}

const WheelMember* WheelDirectory::described(const QString& name) const {
    return distInfo.isEmpty() ? nullptr : findBy(members, QString(distInfo + '/' + name), &WheelMember::name);
}

} // namespace ts
