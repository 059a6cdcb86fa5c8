#pragma once
// The illustrated manual route, read from resources/guide. docs/architecture.md describes the files.

#include "wizard/guide/facts.h"

#include <QJsonArray>

namespace ts::wizard {

/// One picture and its words, in the current language and with the facts filled in.
struct Scene {
    QString id;
    QString title;
    QJsonArray picture;
    QStringList steps; ///< the first explains the picture's mark 1, and so on
    QString tip;
    QStringList commands;
    QString link;
};

struct Guide {
    QString note; ///< whether this machine needs any of it
    QList<Scene> scenes;
};

/// `step` is the id of the step that it illustrates.
Guide loadGuide(const QString& step, Facts facts);

} // namespace ts::wizard
