people <- data.frame(name = c("Zoë", "Müller, Ann", NA), pattern = c("0367", "01258", "2147"),
                     seconds = c(1.5, NA, 147.25))
dots <- rbind(c(0, 3, 6, 7, NA), c(0, 1, 2, 5, 8), c(2, 1, 4, 7, NA))

write.csv(people, "r-default.csv")
write.csv2(people, "r-german.csv", fileEncoding = "latin1")
write.table(people, "r-table.txt")
write.table(dots, "r-dots.txt")
write.table(dots, "r-dots-unquoted.tsv", sep = "\t", quote = FALSE)
