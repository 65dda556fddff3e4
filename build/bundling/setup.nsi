; The Windows installer, for NSIS 3. installers.py defines BUNDLE, VERSION, ICON and SETUP.
; It writes only to Program Files, the menu and the desktop. The records are in each user's
; %LOCALAPPDATA%\neurokiosk, which neither it nor the uninstaller touches.

Unicode true
ManifestDPIAware true
RequestExecutionLevel admin
SetCompressor lzma
Name "Neurokiosk"
BrandingText "Neurokiosk ${VERSION}"
OutFile "${SETUP}"

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define FOLDER "$PROGRAMFILES64\Neurokiosk"
!define WINDOW "${FOLDER}\neurokiosk-window.exe"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Neurokiosk"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "This installs Neurokiosk ${VERSION}, in place of any other version. \
    The clinic's records stay as they are.$\n$\nNeurokiosk screens. It does not diagnose, and it \
    is not a certified medical device."
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. The clinic's records stay."
; No page offers to start the kiosk: it would run as the administrator, with their records.
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets nobody write to a program that is running.
!macro WaitUntilClosed PROGRAM
    ${DoWhile} ${FileExists} "${FOLDER}\${PROGRAM}"
        ClearErrors
        FileOpen $0 "${FOLDER}\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
            "Neurokiosk is open. Finish the visit and close it, then press Retry." \
            /SD IDCANCEL IDRETRY +2
        Abort "Neurokiosk is open, so nothing was changed."
    ${Loop}
!macroend

; An older version's libraries must not stay among the new ones.
!macro RemoveProgram
    !insertmacro WaitUntilClosed neurokiosk-window.exe
    !insertmacro WaitUntilClosed neurokiosk.exe
    RMDir /r "${FOLDER}\_internal"
    Delete "${FOLDER}\neurokiosk.exe"
    Delete "${WINDOW}"
    Delete "${FOLDER}\LICENCES.txt"
    SetShellVarContext all
    SetRegView 64
!macroend

Function .onInit
    ${IfNot} ${RunningX64}
    ${OrIfNot} ${AtLeastBuild} 17763 ; the oldest that Qt runs on
        MessageBox MB_ICONSTOP "Neurokiosk needs 64-bit Windows 10, version 1809, or later." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro RemoveProgram
    SetOutPath "${FOLDER}"
    File /r "${BUNDLE}\*"
    WriteUninstaller "${FOLDER}\uninstall.exe"

    CreateShortcut "$SMPROGRAMS\Neurokiosk.lnk" "${WINDOW}"
    CreateShortcut "$SMPROGRAMS\Neurokiosk demonstration.lnk" "${WINDOW}" demo
    CreateShortcut "$DESKTOP\Neurokiosk.lnk" "${WINDOW}"

    WriteRegStr HKLM "${LISTING}" DisplayName "Neurokiosk"
    WriteRegStr HKLM "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKLM "${LISTING}" DisplayIcon "${WINDOW}"
    WriteRegStr HKLM "${LISTING}" UninstallString '"${FOLDER}\uninstall.exe"'
    WriteRegDWORD HKLM "${LISTING}" NoModify 1
    WriteRegDWORD HKLM "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$SMPROGRAMS\Neurokiosk.lnk"
    Delete "$SMPROGRAMS\Neurokiosk demonstration.lnk"
    Delete "$DESKTOP\Neurokiosk.lnk"
    Delete "${FOLDER}\uninstall.exe"
    RMDir "${FOLDER}" ; only if nobody has put a file of their own there
    DeleteRegKey HKLM "${LISTING}"
SectionEnd
