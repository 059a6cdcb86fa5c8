#include "model/conda_package.h"

#include "model/wheel.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ts {
namespace {

QRegularExpressionMatch deviceIn(const QString& build) {
    static const QRegularExpression device(R"(cpu|cu(?:da_?)?(?:(\d+)\.(\d)|(\d{2,3})))");
    return device.match(build);
}

} // namespace

CondaPackage CondaPackage::parse(const QString& path) {
    static const QRegularExpression pattern(
        R"((?i)^(\w[\w.+-]*)-(\d[\w.+!]*)-([\w.+]+?)(?:\.tar)?(?: ?\(\d+\))?\.(?:tar\.bz2|bz2|conda|json)\z)");
    const auto match = pattern.match(QUrl::fromPercentEncoding(QFileInfo(path).fileName().toUtf8()));
    return {match.captured(1).toLower(), match.captured(2), match.captured(3), path};
}

QString CondaPackage::wheelName() const {
    static const QRegularExpression part("-base$");
    return name == "pytorch" ? "torch" : normalizedPackage(name).remove(part);
}

QString CondaPackage::deviceTag() const {
    return deviceIn(build).captured();
}

Backend CondaPackage::backend() const {
    const auto match = deviceIn(build);
    const QString digits = match.capturedTexts().mid(1).join("");
    return Backend(digits.isEmpty() ? match.captured() : "cu" + digits);
}

Version CondaPackage::python() const {
    static const QRegularExpression tag(R"(py([23])\.?(\d+))");
    if (name == "python")
        return Version(version).series();
    const auto match = tag.match(build);
    return match.hasMatch() ? Version(match.captured(1).toInt(), match.captured(2).toInt()) : Version();
}

} // namespace ts
