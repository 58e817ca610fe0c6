import pandas

dots = [[0, 3, 6, 7], [0, 1, 2, 5, 8], [2, 1, 4, 7]]
people = pandas.DataFrame({
    "name": ["Zoë", "Müller, Ann", None],
    "pattern": ["".join(map(str, pattern)) for pattern in dots],
    "seconds": [1.5, None, 147.25],
})
lists = people.assign(pattern=dots)

people.to_csv("pandas-default.csv")
people.to_csv("pandas-german.csv", sep=";", decimal=",", encoding="cp1252", index=False)
people.to_csv("pandas-utf-16.tsv", sep="\t", encoding="utf-16", header=False)
people.pattern.value_counts(sort=False).to_csv("pandas-value-counts.csv")
people.drop(columns="name").to_string("pandas-printed.txt")
pandas.DataFrame(dots).to_csv("pandas-dots.csv")
lists.to_csv("pandas-lists.csv")
lists.to_json("pandas-records.json", orient="records")
lists.to_json("pandas-lines.jsonl", orient="records", lines=True)
lists.pattern.to_json("pandas-values.json", orient="values")
