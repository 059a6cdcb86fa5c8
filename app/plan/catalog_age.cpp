#include "plan/catalog_age.h"

namespace ts {

void warnOfOldCatalog(Plan& plan, const Catalog& catalog, QDate today) {
    // PyTorch has a release about every two months, so the catalog then lacks two.
    constexpr int freshDays = 120;
    if (catalog.date.daysTo(today) <= freshDays)
        return;
    const QString page = TORCHSETUP_RELEASES_URL;
    plan.warn(Text::tr("TorchSetup's catalog of builds dates from %1, so it may not know the newest PyTorch or GPUs.")
                  .arg(catalog.date.toString(Qt::ISODate)) +
              (page.isEmpty() ? Text::tr("Download the newest TorchSetup from where you got this one.")
                              : Text::tr("Download the newest TorchSetup from %1.").arg(page)) +
              Text::tr("Or take only that release's catalog.json, and name it with --catalog.").forConsole());
}

} // namespace ts
