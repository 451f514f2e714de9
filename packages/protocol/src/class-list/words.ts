// The words by which a list's headings and totals are told from its pupils. None may be a person's whole name.
import { plainWords } from './rows.js';

const phrases = (list: string) => new Set(list.split(',').map((phrase) => plainWords(phrase).join('')));

const HEADINGS = phrases(`
  name, names, full name, first name, last name, given name, family name, surname, forename, first, last, student,
  students, student name, name of student, pupil, pupils, pupil name, learner, participant, participants, class list,
  roster, last name first name, last first, email, email address, student id, class,
  vorname, nachname, familienname, schüler, schülerin, schüler in, klasse, nom, noms, prénom, nom prénom, élève, élèves,
  classe, nombre, nombres, apellido, apellidos, nombre completo, apellidos y nombre, alumno, alumnos, alumno a,
  estudiante, nome, nomes, nome completo, sobrenome, aluno, alunos, cognome, imię, nazwisko, imię i nazwisko, uczeń,
  jméno, příjmení, naam, voornaam, achternaam, soyad, soyadı, adı soyadı, имя, фамилия, фио, 姓名, 学生, 学生姓名, 氏名,
  이름, الاسم, اسم الطالب`);

const TOTALS = phrases(`
  total, totals, subtotal, grand total, total students, total pupils, number of students, number of pupils, sum, count,
  average, averages, avg, class average, overall average, group average, mean, median, maximum, minimum, highest,
  lowest, std dev, standard deviation, points possible, possible points, max points, maximum points, max score, out of,
  due date, weight, summary, test student, student test, end of report, end of list,
  summe, gesamt, durchschnitt, mittelwert, anzahl, moyenne, promedio, media, totale, razem, suma, średnia, totaal,
  gemiddelde, toplam, ortalama, итого, всего, 合计, 总计, 平均, 平均分, 合計, المجموع`);

export const isHeadingWord = (cell: string): boolean =>
  !/\d/.test(cell) && HEADINGS.has(plainWords(cell).join(''));

export const isTotalWord = (cell: string): boolean => TOTALS.has(plainWords(cell).join(''));
