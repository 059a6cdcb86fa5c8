#include "support/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace ts::language {
namespace {

QList<QTranslator*> translators;

} // namespace

QString normalized(const QString& name) {
    const QString code = name.toLower().replace('-', '_').section('_', 0, 0);
    if (code == "zh")
        return "zh_CN";
    return code == "en" ? code : QString();
}

void use(const QString& id) {
    // Kept alive, since a worker may be translating while the language changes.
    if (translators.isEmpty() && id != "en") {
        for (const char* name : {"torchsetup_", "qtbase_"}) {
            translators << new QTranslator;
            static_cast<void>(translators.last()->load(":/translations/" + (name + id)));
        }
    }
    QLocale::setDefault(QLocale(id));
    for (QTranslator* translator : translators) {
        QCoreApplication::removeTranslator(translator);
        if (id != "en")
            QCoreApplication::installTranslator(translator);
    }
}

QString current() {
    return QLocale().language() == QLocale::Chinese ? "zh_CN" : "en";
}

} // namespace ts::language
