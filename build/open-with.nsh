; Lists the app under "Open with", and leaves every extension's default program as it is.
!define PROGRAM_ID "Dich.Document"

!macro forEachExtension action
  !insertmacro ${action} txt
  !insertmacro ${action} html
  !insertmacro ${action} htm
  !insertmacro ${action} xhtml
  !insertmacro ${action} md
  !insertmacro ${action} markdown
  !insertmacro ${action} epub
  !insertmacro ${action} srt
  !insertmacro ${action} vtt
  !insertmacro ${action} ass
  !insertmacro ${action} ssa
  !insertmacro ${action} docx
  !insertmacro ${action} pptx
  !insertmacro ${action} xlsx
  !insertmacro ${action} odt
  !insertmacro ${action} odp
  !insertmacro ${action} ods
  !insertmacro ${action} pdf
  !insertmacro ${action} png
  !insertmacro ${action} jpg
  !insertmacro ${action} jpeg
!macroend

!macro offer extension
  WriteRegStr SHCTX "Software\Classes\.${extension}\OpenWithProgids" "${PROGRAM_ID}" ""
!macroend

!macro withdraw extension
  DeleteRegValue SHCTX "Software\Classes\.${extension}\OpenWithProgids" "${PROGRAM_ID}"
!macroend

!macro customInstall
  WriteRegStr SHCTX "Software\Classes\${PROGRAM_ID}\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  !insertmacro forEachExtension offer
!macroend

!macro customUnInstall
  !insertmacro forEachExtension withdraw
  DeleteRegKey SHCTX "Software\Classes\${PROGRAM_ID}"
!macroend
