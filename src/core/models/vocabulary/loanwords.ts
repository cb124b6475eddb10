const WORDS = `
  acid album alpha app atm axit axít bar beta bikini blog bus cabin cacao cacbon café calo camera
  canxi carbon card casino clip code container copy dollar download electron email enzym enzyme euro
  facebook fan fax festival file film folder game gas gen gene golf google gram guitar hecta hormon
  hormone hotline hydro hyđrô inch internet iphone jazz jean karaoke kilogam kilomet kilômét laptop
  laser laze link logic logo lôgic marathon marketing menu micro milimet mililit mini modem môtô
  nano neon neutron nilon nitơ nơron offline online opera ôtô oxy ôxy photo piano pizza plasma
  poster protein proton radar radio robot rôbốt rock salad sandwich shop show smartphone sofa studio
  stress tablet taxi tennis test tivi toilet tour tuabin vaccine vacxin vắcxin video violin virus
  virút visa vitamin web website wifi xentimét yoga`

/** "Canadian" is written "của Canada", with a piece that its source lacks. */
const COUNTRIES = `
  afghanistan argentina australia brazil campuchia canada chile colombia cuba hungary indonesia iran
  iraq ireland israel italia malaysia mexico myanmar nigeria pakistan peru philippines romania
  singapore syria ucraina ukraina ukraine`

/** Foreign words that Vietnamese is written with, even where the English has another word. */
export const loanwords = (WORDS + COUNTRIES).trim().split(/\s+/)
