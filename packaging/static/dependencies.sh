# shellcheck shell=bash disable=SC2154
# What windows/build-deps and linux/build-deps share: static Qt and other libraries, from Debian's source packages.
# They set cache, micromamba and system before they read this file, and prefix and cross_flags before they build.

static=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
qt_version=6.8.2
qt_release=trixie # the release of Debian that has this version
host_qt=$cache/host-qt-$qt_version
work=$cache/$system-work-$qt_version
# shellcheck source=/dev/null
own_release=$(source /etc/os-release && echo "$VERSION_CODENAME")

qt_flags=(
    -DCMAKE_BUILD_TYPE=MinSizeRel -DBUILD_SHARED_LIBS=OFF -DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF
    -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DFEATURE_system_zlib=OFF -DFEATURE_sql=OFF
    -DFEATURE_printsupport=OFF -DFEATURE_xml=OFF -DFEATURE_tabletevent=OFF -DINPUT_opengl=no -DFEATURE_vulkan=OFF
)
# These parts of Qt are a quarter of its source files, and TorchSetup uses none of them. The feature direct2d is not
# among them, because Qt's DirectWrite fonts need it.
unused_features=(
    calendarwidget colordialog columnview commandlinkbutton concatenatetablesproxymodel concurrent datawidgetmapper
    datetimeedit dial direct2d1_1 dnslookup dtls errormessage fontcombobox fontdialog gestures gif
    graphicseffect graphicsview hijricalendar ico islamiccivilcalendar itemmodeltester jalalicalendar jpeg
    keysequenceedit lcdnumber localserver mdiarea movie networkdiskcache pdf picture progressdialog raster_64bit
    raster_fp scroller sharedmemory splashscreen style_windows11 style_windowsvista syntaxhighlighter systemsemaphore
    systemtrayicon tablewidget textbrowser textmarkdownreader textmarkdownwriter textodfwriter toolbox
    transposeproxymodel tuiotouch undocommand undogroup undostack undoview whatsthis wizard
)
for feature in "${unused_features[@]}"; do
    qt_flags+=("-DFEATURE_$feature=OFF")
done

# Prints a short hash of its standard input, which names a folder or a marker after what went into it.
key_of() {
    sha256sum | cut -c1-10
}

# A second run waits here for the first, and then finds the work done.
wait_for_turn() {
    mkdir -p "$cache"
    exec 9>"$cache/$system-$qt_version.lock"
    flock 9
}

# logged NAME COMMAND… keeps a command's output in $work/NAME.log, and shows its end if the command fails.
logged() {
    local log=$work/$1.log
    shift
    "$@" >>"$log" 2>&1 || { tail -n 40 "$log" && return 1; }
}

# fetch_source PACKAGE [RELEASE] unpacks a Debian source package into $work/PACKAGE. It asks the machine's own mirrors,
# for the machine's own release unless told another. apt checks the signatures, and its configuration stays as it is.
fetch_source() {
    local release=${2:-$own_release}
    local apt=$work/apt-$release list
    local options=(-o "Dir::Etc::SourceList=$apt/sources.list" -o "Dir::Etc::SourceParts=$apt/parts"
        -o "Dir::State::Lists=$apt/lists" -o "Dir::Cache=$apt/cache" -o "APT::Sandbox::User=$(id -un)")
    if [ ! -e "$apt/ready" ]; then
        mkdir -p "$apt/parts" "$apt/lists/partial" "$apt/cache"
        for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.list; do
            [ ! -f "$list" ] || sed -n "/debian[^ ]* \+$own_release/{s/ $own_release/ $release/;s/^deb /deb-src /p}" "$list"
        done >"$apt/sources.list"
        for list in /etc/apt/sources.list.d/debian*.sources; do
            [ ! -f "$list" ] ||
                sed "s/^Types:.*/Types: deb-src/;/^Suites:/s/$own_release/$release/g" "$list" >"$apt/parts/${list##*/}"
        done
        apt-get "${options[@]}" -qq update
        touch "$apt/ready"
    fi
    rm -rf "${work:?}/$1" "$work/download"
    mkdir -p "$work/download"
    (cd "$work/download" && apt-get "${options[@]}" -qq source --download-only "$1")
    dpkg-source --no-check -x "$work"/download/*.dsc "$work/$1" >/dev/null
}

# moc, rcc and Qt's other tools run on this machine and must be of the same version as Qt, which the system's are not.
# The static Qt remembers their folder, so the builds that use it need not name it.
fetch_host_qt() (
    exec 8>"$host_qt.lock"
    flock 8
    [ ! -e "$host_qt/done" ] || return 0
    rm -rf "$host_qt"
    "$micromamba" create --quiet --yes --prefix "$host_qt" --override-channels -c conda-forge "qt6-main==$qt_version"
    touch "$host_qt/done"
)

# Prints Debian's notice for Qt, and then Qt's own for the works inside it that Debian's leaves out.
print_qt_notice() (
    cd "$work/qt6-base" || return
    tail -n +1 debian/copyright src/3rdparty/D3D12MemoryAllocator/LICENSE.txt \
        src/3rdparty/libpsl/{qt_attribution.json,PSL-LICENSE.txt,src/LICENSE.chromium} \
        src/{corelib/mimetypes/3rdparty,corelib/text,gui/painting}/qt_attribution.json \
        src/gui/{painting,rhi,text}/*_LICENSE.txt LICENSES/{Apache-2.0,FTL,Unicode-3.0}.txt
)

# record_source PACKAGE notes the version of a fetched source package, for the list of a release's components.
record_source() {
    mkdir -p "$prefix/share/components"
    dpkg-parsechangelog --file "$work/$1/debian/changelog" --show-field Version >"$prefix/share/components/$1"
}

fetch_qt() {
    echo "Building a static Qt for $system: about 10 minutes on two cores, once."
    fetch_source qt6-base "$qt_release"
    record_source qt6-base
    local found
    found=$(<"$prefix/share/components/qt6-base")
    if [ "${found%%[+-]*}" != "$qt_version" ]; then
        echo "Debian's $qt_release has Qt $found, not $qt_version. Change qt_version in $static/dependencies.sh."
        return 1
    fi
}

# build_cmake NAME SOURCE FLAG… builds a CMake project and installs it into the prefix.
build_cmake() {
    local name=$1 source=$2
    shift 2
    logged "$name" cmake -S "$source" -B "$work/$name-build" -G Ninja "${cross_flags[@]}" \
        "-DCMAKE_INSTALL_PREFIX=$prefix" "-DCMAKE_STAGING_PREFIX=$prefix" "$@"
    logged "$name" cmake --build "$work/$name-build" --parallel "$(nproc)" --target install
}

build_qt() {
    build_cmake qt "$work/qt6-base" "-DQT_HOST_PATH=$host_qt" "-DCMAKE_PROJECT_QtBase_INCLUDE=$static/qt-unity.cmake" \
        "${qt_flags[@]}"
    mkdir -p "$prefix/share/doc/qt6-base"
    print_qt_notice >"$prefix/share/doc/qt6-base/copyright"
    touch "$prefix/qt.done"
}

# build_libraries [PACKAGE…] builds QuaZip and yaml-cpp, and what libraries/CMakeLists.txt makes of these packages.
build_libraries() {
    local marker package
    marker=$prefix/libraries-$(find "$static/libraries" -type f | sort | xargs -d '\n' cat | key_of).done
    [ ! -e "$marker" ] || return 0
    echo "Building the other libraries for $system."
    # The first has the same upstream as the Qt 6 package.
    for package in libquazip1-qt5 yaml-cpp "$@"; do
        fetch_source "$package"
        record_source "$package"
    done
    build_cmake libraries "$static/libraries" "-DSOURCES=$work" -DCMAKE_BUILD_TYPE=MinSizeRel
    touch "$marker"
}

# build_isal MAKE-VARIABLE… Only ISA-L's inflate and CRC-32 are used. It picks the processor's best instructions at run time.
build_isal() {
    [ ! -e "$prefix/lib/libisal.a" ] || return 0
    fetch_source libisal
    record_source libisal
    logged isal make -C "$work/libisal" -f Makefile.unx -j "$(nproc)" AS=nasm units="igzip crc" "$@" lib
    install -D -m 644 -t "$prefix/include/isa-l" "$work"/libisal/include/{igzip_lib,crc,types}.h
    install -m 644 "$work/libisal/bin/isa-l.a" "$prefix/lib/libisal.a"
}
